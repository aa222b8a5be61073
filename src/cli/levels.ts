import { MAX_LEVELSET_BYTES } from '../marbles/formats/levelset.js';
import { parseLevelset } from '../marbles/formats/parse-levelset.js';
import type { Command } from './command.js';
import { nameOfInput, readInput } from './read-input.js';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const check: Command = {
  name: 'levels check',
  operands: ['FILE'],
  summary: 'Reads a Marbles levelset, and reports its faults with their lines.',
  async run([path]) {
    const { chapters, warnings } = parseLevelset(await readInput(path, MAX_LEVELSET_BYTES));
    const levels = chapters.flatMap((chapter) => chapter.levels).length;
    const summary = `${counted(levels, 'playable level')} in ${counted(chapters.length, 'chapter')}`;
    return {
      json: { ok: !warnings.length, levels, chapters: chapters.length, warnings },
      text: [...warnings.map(({ message }) => `${nameOfInput(path)}: ${message}`), summary].join(
        '\n',
      ),
      failed: warnings.length > 0,
    };
  },
};

export const levelsCommands: Command[] = [check];
