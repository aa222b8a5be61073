import { messageTable } from '../../shell/index.js';

export const messages = messageTable('lumine-right', {
  title: 'Luminesweeper',
  goal: 'Uncover every safe cell. A number counts the mines around it.',
  unfair: 'No board without guessing was found. This one is random.',
  board: 'Minefield',
  mines: 'Mines',
  size: 'Board: {columns} by {rows}',
  hint: 'Hint',
  uncover: 'Uncover or chord',
  flag: 'Set or lift a flag',
  flagMode: 'Taps set flags',
  covered: 'covered',
  flagged: 'flag',
  swept: 'swept mine',
  empty: 'empty',
  mine: 'mine',
  exploded: 'exploded mine',
  wrong: 'wrong flag',
});
