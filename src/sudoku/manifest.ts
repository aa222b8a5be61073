import { at, board, box, label, lit, piece, shape } from '../core/art.js';
import { PLAYER_CHOOSES, type BuiltInManifest } from '../core/manifest.js';
import type { Essentials } from '../kit/definition.js';
import { refereedManifest } from '../kit/refereed-manifest.js';
import { essentials } from './essentials.js';

const CORNER = ['5..8.2', '.7..+.', '..19..', '2.8.6.', '.4.1.7'];

function cell(character: string): string {
  if (character === '+') return box(14, 14, 0, '#ffe9a3') + label('3', '#1c4fb8');
  return character === '.' ? '' : label(character, '#23262d');
}

const PAGE = piece(96, 81, 3, '#fffdf6', [
  board(CORNER, 15, cell),
  shape(
    'M-30-37.5v75m15 0v-75m30 0v75m15 0v-75M-45-22.5h90m0 15h-90m0 30h90',
    'none',
    '#b9b4a6',
    0.6,
  ),
  shape('M-45-37.5h90v75h-90zM0-37.5v75M-45 7.5h90', 'none', '#23262d', 1.3),
]);

export const manifest: BuiltInManifest = {
  ...refereedManifest(essentials as unknown as Essentials),
  name: 'sudoku',
  blurb: 'Fill the grid with 1 to 9, by logic alone.',
  modules: [],
  lateModules: ['kit/view/effects', 'kit/dialogs/panels'],
  particulars: { isOnKit: true },
  isSlowToSetUp: () => true,
  picture: () => ({ ground: lit('#c9773f'), art: at(0, 0, -5, PAGE) }),
  options: {
    difficulty: {
      label: 'Difficulty',
      help: 'If you choose none, the daily game rises from easy on Monday to expert on Sunday.',
      values: {
        '': PLAYER_CHOOSES,
        easy: 'Easy',
        medium: 'Medium',
        hard: 'Hard',
        expert: 'Expert',
      },
    },
    givens: {
      label: 'Your own puzzle',
      help: '81 digits, row after row, with 0 or a dot for an empty cell.',
    },
    puzzles: {
      label: 'Your own calendar',
      help: 'The address of a CSV file with the columns day and givens.',
      isAdvanced: true,
    },
  },
};
