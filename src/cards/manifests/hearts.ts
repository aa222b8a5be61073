import { at } from '../../core/art.js';
import { PLAYER_CHOOSES } from '../../core/manifest.js';
import { heartsRules } from '../rules/hearts/hearts.js';
import { builtIn, card } from './common.js';

export const manifest = builtIn(heartsRules, {
  title: 'Hearts',
  blurb: 'Dodge the hearts and the black queen.',
  options: {
    opponents: {
      label: 'Computer players',
      values: { '': PLAYER_CHOOSES, normal: 'Normal', expert: 'Expert' },
    },
    players: { label: 'Their names', help: 'Three names between commas.' },
  },
  ranksLoss: ({ resigned }) => !resigned,
  computerCheck: ({ opponents }) =>
    opponents === 'expert' ? import('../solver/hearts/fair-play.js') : undefined,
  room: async () => (await import('../solver/hearts/room-game.js')).roomGame,
  felt: '#8a2433',
  art: [
    at(-32, 6, -20, card('10', 'H')),
    at(32, 6, 20, card('A', 'H')),
    at(0, -3, 0, card('Q', 'S'), 1.12),
  ],
});
