import { board, box, label, lit, shape, tile } from '../../core/art.js';
import {
  FIXED_SWITCH,
  PLAYER_CHOOSES,
  type BuiltInManifest,
  type Measure,
} from '../../core/manifest.js';
import { minesConfig, usualDaily } from '../rules/right/config.js';
import { minesFeat } from '../rules/right/rating.js';
import { lumineRight } from '../rules/right/rules.js';
import type { LumineRightState } from '../rules/right/types.js';

export const usual = { columns: 16, rows: 16, mines: 40, sweeper: true, layout: 'logic' };

export const measure: Measure<LumineRightState> = {
  isHelped: ({ hints }) => hints > 0,
  feat: minesFeat,
};

/** With a larger share of mines, a board that needs no guess takes long to find. */
const CROWDED = 0.21;

function cell(character: string): string {
  const flag = shape('M-3-6l9 3.5L-3 1z', '#ffd166') + shape('M-3-6V6', 'none', '#fff');
  if ('#F'.includes(character)) return tile(17, '#4169e1') + (character === 'F' ? flag : '');
  return box(17, 17, 2.5, '#1a2447') + label(character, character === '1' ? '#8cc4ff' : '#7ff0b0');
}

export const manifest: BuiltInManifest<LumineRightState> = {
  name: 'mines',
  title: 'Minesweeper',
  blurb: 'Clear the field by logic alone.',
  tag: 'lumine-sweeper',
  attributes: { mode: 'right' },
  aliases: { mode: 'mines' },
  modules: ['lumine/right/game'],
  lateModules: ['lumine/right/view/effects', 'lumine/right/dialogs/index'],
  rules: lumineRight,
  usual,
  measure,
  daily: (options, _seed, day) => minesConfig(options, usualDaily(day)),
  isSlowToSetUp: ({ mines = 0, columns = 16, rows = 16 }) =>
    Number(mines) > CROWDED * Number(columns) * Number(rows),
  particulars: { together: ['columns', 'rows', 'mines'] },
  contest: async () => (await import('../rules/right/contest.js')).contest,
  picture: () => ({
    ground: lit('#0d1738'),
    art: board(['##1  1#', '#F2122#', '###F###', '#######'], 18.5, cell),
  }),
  options: {
    columns: { label: 'Cells across', help: 'From 8 to 30.', range: [8, 30] },
    rows: { label: 'Cells down', help: 'From 8 to 16.', range: [8, 16] },
    mines: { label: 'Mines', help: 'At most nine fewer than the cells.', range: [1] },
    sweeper: {
      label: 'Sweeping bar',
      help: 'Without it, this is the classic game.',
      values: FIXED_SWITCH,
    },
    layout: {
      label: 'Guessing',
      values: {
        '': PLAYER_CHOOSES,
        puzzle: 'Never needed, and the sweeper needs you',
        logic: 'Never needed',
        random: 'May be needed',
      },
    },
  },
};
