import { messageTable } from '../text/translation.js';

export const messages = messageTable('keeper', {
  takenUp: 'This game went on in another tab. You continue from there.',
  parked: 'Here is a game that you had left unfinished.',
});
