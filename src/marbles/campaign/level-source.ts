import { fingerprint } from '../../core/hash.js';
import type { Chapter } from '../formats/levelset.js';
import type { Puzzle } from '../rules/types.js';
import type { Provenance } from './provenance.js';

export interface ChapterOutline extends Omit<Chapter, 'levels'> {
  /** What progress is stored under, for each level. */
  keys: string[];
}

/** Where a level was solved. */
export interface LevelPlace {
  /** The id of the source. */
  levelset: string;
  /** The level's key. */
  level: string;
  provenance?: Provenance;
}

export interface LevelSource {
  /** What progress is stored under. */
  id: string;
  /** Tells apart the sets that have one id. */
  provenance?: Provenance;
  chapters: ChapterOutline[];
  /** `level` counts from 1, across the set. */
  puzzle(level: number): Puzzle;
  /** The keys that a level has in the set as it is now. Default: the one that it had. */
  keysAt?(place: LevelPlace): string[];
  /** What a level teaches, shown in place of the goal. */
  lesson?(level: number): string | undefined;
}

export interface LevelEntry {
  level: number;
  key: string;
  chapter: ChapterOutline;
  puzzle: Puzzle;
}

/** What makes a level the one it is: its tiles, and after a slash its limit. */
export function contentOf({ map, figure, limit, timed }: Puzzle): string {
  return `${fingerprint([map, figure])}/${limit}${timed ? 's' : ''}`;
}

export function levelsOf(source: LevelSource): LevelEntry[] {
  return source.chapters
    .flatMap((chapter) => chapter.keys.map((key) => ({ key, chapter })))
    .map((entry, index) => ({ ...entry, level: index + 1, puzzle: source.puzzle(index + 1) }));
}
