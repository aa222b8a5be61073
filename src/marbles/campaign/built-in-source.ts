import { range } from '../../core/lists.js';
import type { Shell } from '../../shell/shell.js';
import { messageTable } from '../../shell/translation.js';
import type { TileSet } from '../formats/levelset.js';
import { firstLevel } from '../levels/first-level.js';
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

export function builtInSource(shell: Shell): LevelSource {
  const text = shell.translator(messages);
  let rest: typeof import('./later-levels.js') | undefined;
  let loading: Promise<void> | undefined;
  const loadRest = async (): Promise<NonNullable<typeof rest>> =>
    (rest = await import('./later-levels.js'));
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
    puzzle: (level) =>
      level === 1
        ? { ...firstLevel, chapter: 0 }
        : loadRest().then(({ loadPuzzle }) => loadPuzzle(level)),
    lesson(level) {
      if (level === 1) return text('lesson1');
      // A saved game holds its level, and so has not loaded the lessons.
      loading ??= shell.attempt(loadRest).then(() => shell.requestUpdate());
      return rest?.lessonOf(shell, level);
    },
  };
}
