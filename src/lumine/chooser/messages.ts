import { messageTable } from '../../shell/index.js';

export const messages = messageTable('lumine-chooser', {
  title: 'Luminesweeper',
  goal: 'Two games with a sweeping bar. Choose one.',
  left: 'Falling squares',
  leftGoal: 'Build squares of one colour, in time with the music.',
  right: 'Minesweeper',
  rightGoal: 'Find the safe cells, while the bar does the easy ones.',
  help: 'Each game keeps its own progress and has its own help. Its menu brings you back here.',
  back: 'Choose the game',
});
