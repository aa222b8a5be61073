import type { Chapter } from '../formats/levelset.js';
import { contentOf, type LevelPlace, type LevelSource } from './level-source.js';
import { isSameLevel, isSameSet, provenanceOf, tilesOf } from './provenance.js';

/** A file's levels go by their content, so that progress survives when the file around them is edited. */
export function sourceOf(id: string, chapters: Chapter[], address?: string): LevelSource {
  const puzzles = chapters.flatMap(({ levels }) => levels);
  const keys = [...new Set(puzzles.map(contentOf))];

  function keysAt({ level, provenance }: LevelPlace): string[] {
    if (provenance && !isSameSet(provenance, address!, keys)) return [];
    if (keys.includes(level)) return [level];
    const withSameTiles = keys.filter((key) => tilesOf(key) === tilesOf(level));
    // Format 1 knew a level by its tiles alone.
    const isFormer = level === tilesOf(level);
    const hasNewLimit =
      withSameTiles.length === 1 && (provenance || isSameLevel(level, withSameTiles[0]));
    return isFormer || hasNewLimit ? withSameTiles : [];
  }

  return {
    id,
    provenance: address ? provenanceOf(address, keys) : undefined,
    chapters: chapters.map(({ levels, ...chapter }) => ({
      ...chapter,
      keys: levels.map(contentOf),
    })),
    puzzle: (level) => puzzles[level - 1],
    keysAt,
  };
}
