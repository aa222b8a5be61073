import { at, lit, piece, shape } from '../core/art.js';
import {
  FIXED_SWITCH,
  PLAYER_CHOOSES,
  type BuiltInManifest,
  type Measure,
} from '../core/manifest.js';
import { quimbeeConfig } from './rules/config.js';
import { quimbee } from './rules/quimbee.js';
import type { QuimbeeState } from './rules/types.js';
import { botSkill } from './rules/players.js';

export const usual = { players: undefined, level: 1, coach: false };

export const measure: Measure<QuimbeeState> = {
  isHelped: ({ coach, players }) => coach || players.every(({ bot }) => bot),
};

/** The pips are lines of no length with round ends. */
function die(pips: string): string {
  return piece(34, 34, 7, '#fbf3dc', shape(pips, 'none', '#2b1a1c', 6.2));
}

export const manifest: BuiltInManifest<QuimbeeState> = {
  name: 'quimbee',
  title: 'Quimbee',
  blurb: 'Roll the dice and fill your score sheet.',
  tag: 'quimbee-table',
  attributes: {},
  modules: [],
  lateModules: ['quimbee/view/effects', 'quimbee/dialogs/index', 'quimbee/solver/rating'],
  rules: quimbee,
  usual,
  measure,
  daily: (options) => quimbeeConfig(options, 'You'),
  /** The name of someone who plays alone is in the language of their page. */
  essenceOf: ({ players, ...rest }) =>
    Array.isArray(players) && players.length === 1 ? rest : { players, ...rest },
  computerCheck: ({ players }) =>
    (players as string[]).some(botSkill) ? import('./solver/fair-play.js') : undefined,
  room: async () => (await import('./solver/room-game.js')).roomGame,
  contest: async () => (await import('./rules/contest.js')).contest,
  picture: () => ({
    ground: lit('#6d2535'),
    art:
      at(-36, 12, -16, die('M-8-8h0M8-8h0M0 0h0M-8 8h0M8 8h0')) +
      at(37, 15, 20, die('M-8-8h0M0 0h0M8 8h0')) +
      at(2, -10, 9, die('M-8-9h0m0 9h0m0 9h0M8-9h0m0 9h0m0 9h0'), 1.15),
  }),
  options: {
    players: {
      label: 'Players',
      help: 'Up to six names between commas. Write bot, bot:easy or bot:expert for a computer player.',
    },
    level: {
      label: 'Columns on the score sheet',
      help: 'More columns make a longer game.',
      values: { '': PLAYER_CHOOSES, 1: 'One', 2: 'Two', 3: 'Three', 4: 'Four' },
    },
    coach: {
      label: 'Coach',
      help: 'Gives advice. Coached games set no record.',
      values: FIXED_SWITCH,
    },
  },
};
