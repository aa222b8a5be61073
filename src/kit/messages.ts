import { messageTable } from '../shell/index.js';

export const messages = messageTable('kit', {
  steering: 'The arrow keys move. Space: choose.',
  refused: 'That move is not possible now.',
  wait: 'It is not your turn yet.',
  failed: 'The game has run into an error. Your progress is kept.',
  nextGame: 'These count from the next game on.',
  penalty: 'Penalty',
  moves: 'Moves',
});
