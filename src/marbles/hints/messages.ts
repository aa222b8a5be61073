import { messageTable } from '../../shell/index.js';

export const messages = messageTable('marbles-hints', {
  confirmHelp: 'The level earns no score.',
  confirmLastingHelp: 'The level earns no score, even if you restart it.',
  confirmRestart: 'There is no solution from here. Start the level again to see one?',
  thinking: 'Looking for a solution…',
  up: 'Push marble {kind} in row {row}, column {column} up.',
  down: 'Push marble {kind} in row {row}, column {column} down.',
  left: 'Push marble {kind} in row {row}, column {column} left.',
  right: 'Push marble {kind} in row {row}, column {column} right.',
  undo: {
    one: 'It can no longer be done in the moves left. Undo {count} move.',
    other: 'It can no longer be done in the moves left. Undo {count} moves.',
  },
  stuck: {
    one: 'It can no longer be done from here. Undo {count} move.',
    other: 'It can no longer be done from here. Undo {count} moves.',
  },
  lost: 'It can no longer be done from here.',
  restart: 'It can no longer be done, and undo will not help. Restart the level.',
  impossible: 'This level cannot be solved in the moves allowed.',
  unknown: 'No hint: this position is too hard to work out.',
  showing: 'Playing a solution. Press a key or tap to take over.',
});
