import type { Chapter } from '../formats/levelset.js';
import type { Puzzle } from '../rules/types.js';

export interface ChapterOutline extends Omit<Chapter, 'levels'> {
  /** What progress is stored under, for each level. */
  keys: string[];
}

export interface LevelSource {
  /** What progress is stored under. */
  id: string;
  chapters: ChapterOutline[];
  /** `level` counts from 1, across the set. */
  puzzle(level: number): Puzzle;
  /** What a level teaches, shown in place of the goal. */
  lesson?(level: number): string | undefined;
}

export interface LevelEntry {
  level: number;
  key: string;
  chapter: ChapterOutline;
}

export function levelsOf({ chapters }: LevelSource): LevelEntry[] {
  return chapters
    .flatMap((chapter) => chapter.keys.map((key) => ({ key, chapter })))
    .map((entry, index) => ({ ...entry, level: index + 1 }));
}
