import { range } from '../core/lists.js';
import type { Shell } from '../shell/shell.js';
import { messageTable } from '../shell/translation.js';
import type { LevelSource } from './level-source.js';
import { levels as firstChapter } from './levels/chapter-1.js';

const CHAPTER_LENGTH = 10;

export const messages = messageTable('marbles-levels', {
  chapter1: 'First steps',
  lesson1: 'Pick a marble and push it: it slides until it is stopped. Build the figure.',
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

export function builtInSource(shell: Shell): LevelSource {
  const text = shell.translator(messages);
  return {
    id: 'built-in',
    chapters: [
      {
        get name(): string {
          return text('chapter1');
        },
        author: 'Parlour',
        tileSet: 'wood',
        open: true,
        keys: range(CHAPTER_LENGTH).map((index) => String(index + 1)),
      },
    ],
    puzzle: (level) => ({ ...firstChapter[level - 1], chapter: 0 }),
    lesson: (level) => (level <= CHAPTER_LENGTH ? text(`lesson${level}` as 'lesson1') : undefined),
  };
}
