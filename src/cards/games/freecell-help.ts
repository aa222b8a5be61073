import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('freecell-help', {
  goal: 'Move all cards to the four foundations, each in one suit from ace to king.',
  build: 'Build the columns downwards in alternating colours. Any card may fill an empty column.',
  cells: 'Each of the four free cells holds one card.',
  runs: 'A run moves as one if there is room: one card more than there are free cells, doubled for each other empty column.',
  safe: 'Cards that are no longer needed go home by themselves.',
  deals:
    'Each deal that the game chooses can be won. To play one by its number, open the settings.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { goal: 'AS 2S 3S', build: 'JD TC 9H', cells: 'QC' },
};
