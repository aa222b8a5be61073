import { range } from '../../core/lists.js';
import { messageTable, type Wording } from '../../shell/index.js';
import type { TileSet } from '../formats/levelset.js';
import { builtInPuzzles } from '../levels/all-chapters.js';
import type { LevelSource } from './level-source.js';

const CHAPTER_LENGTH = 10;
const TILE_SETS: TileSet[] = ['wood', 'stone', 'metal', 'wood', 'stone'];

export const messages = messageTable('marbles-levels', {
  chapter1: 'First steps',
  chapter2: 'Crosscurrents',
  chapter3: 'One-way streets',
  chapter4: 'Here and there',
  chapter5: 'The ruins',
  lesson1: 'Pick a marble and push it: it slides until it is stopped. Build the figure.',
});

export const lessons = messageTable('marbles-lessons', {
  lesson2: 'Walls stop a marble. The figure may lie anywhere.',
  lesson3: 'One marble can stop another. Like marbles may swap places.',
  lesson4: 'An arrow turns a marble its own way.',
  lesson5: 'A gate lets a marble through in one direction only.',
  lesson6: 'A teleport sends a marble to its twin, and on from there.',
  lesson7: 'A crumbling wall falls after as many hits as it shows. A hit cannot be undone.',
  lesson8: 'A gap in the figure may hold anything, even a wall.',
  lesson9: 'A marble that rests on an arrow may be pushed any way.',
  lesson10: 'Now all of it together.',
});

export function builtInSource(wording: Wording): LevelSource {
  const text = wording.translator(messages);
  return {
    id: 'built-in',
    chapters: TILE_SETS.map((tileSet, chapter) => ({
      get name(): string {
        return text(`chapter${chapter + 1}` as 'chapter1');
      },
      author: 'Parlour',
      tileSet,
      open: !chapter,
      keys: range(CHAPTER_LENGTH).map((index) => `${chapter * CHAPTER_LENGTH + index + 1}`),
    })),
    puzzle: (level) => builtInPuzzles[level - 1],
    lesson(level) {
      const key = `lesson${level}` as 'lesson2';
      if (level === 1) return text('lesson1');
      return key in lessons.texts ? wording.translator(lessons)(key) : undefined;
    },
  };
}
