import { messageTable } from '../shell/index.js';

export const messages = messageTable('kit', {
  steering: 'The arrow keys move. Space: choose.',
  typing: 'Type your answer. Enter: play it. Backspace: delete.',
  swiping: 'Swipe, or press an arrow key.',
  enter: 'Enter',
  backspace: 'Delete',
  hint: 'Hint',
  noPuzzle: 'There is no puzzle for {day}.',
  refused: 'That move is not possible now.',
  wait: 'It is not your turn yet.',
  failed: 'The game has run into an error. Your progress is kept.',
  nextGame: 'These count from the next game on.',
  penalty: 'Penalty',
  moves: 'Moves',
});
