import { messageTable } from '../../shell/index.js';

export const messages = messageTable('lumine-left', {
  title: 'Luminesweeper',
  goal: 'Build squares of one colour. The sweeping bar erases them.',
  start: 'Start',
  well: 'The well',
  level: 'Level',
  blawks: 'BLAWKs',
  left: 'Move left',
  right: 'Move right',
  down: 'Move down',
  drop: 'Drop',
  turnLeft: 'Rotate anticlockwise',
  turnRight: 'Rotate clockwise',
  slamLeft: 'Slam left',
  slamRight: 'Slam right',
});
