import { messageTable } from '../../shell/index.js';

export const messages = messageTable('lumine-left', {
  title: 'Falling squares',
  goal: 'Build squares of one colour. The sweeping bar erases them.',
  start: 'Start',
  steering: 'Enter starts. The left and right arrows move the piece.',
  well: 'The well',
  level: 'Level',
  blawks: 'Squares',
  left: 'Move left',
  right: 'Move right',
  down: 'Move down',
  drop: 'Drop',
  turnLeft: 'Rotate anticlockwise',
  turnRight: 'Rotate clockwise',
  slamLeft: 'Slam left',
  slamRight: 'Slam right',
});
