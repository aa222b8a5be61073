import type { Offer } from '../../core/manifest.js';
import { LOOKS } from './common.js';

export const offer: Offer = {
  name: 'sandbox',
  title: 'Cards without rules',
  tag: 'card-table',
  attributes: { game: 'sandbox' },
  aliases: { game: 'none' },
  modules: ['cards/free/sandbox', 'cards/free/scripted'],
  options: { decks: { label: 'Decks', help: 'From 1 to 16.', range: [1, 16] }, ...LOOKS },
};
