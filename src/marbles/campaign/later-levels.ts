import type { Shell } from '../../shell/shell.js';
import { messageTable } from '../../shell/translation.js';
import { levels as firstChapter } from '../levels/chapter-1.js';
import type { Puzzle } from '../rules/types.js';

const CHAPTERS = [
  async () => ({ levels: firstChapter }),
  () => import('../levels/chapter-2.js'),
  () => import('../levels/chapter-3.js'),
  () => import('../levels/chapter-4.js'),
  () => import('../levels/chapter-5.js'),
];

export const messages = messageTable('marbles-lessons', {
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

export function lessonOf(shell: Shell, level: number): string | undefined {
  const key = `lesson${level}` as 'lesson2';
  return key in messages.texts ? shell.translator(messages)(key) : undefined;
}

export async function loadPuzzle(level: number): Promise<Puzzle> {
  const { length } = firstChapter;
  const chapter = Math.ceil(level / length) - 1;
  const { levels } = await CHAPTERS[chapter]();
  return { ...levels[(level - 1) % length], chapter };
}
