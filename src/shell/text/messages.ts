import { messageTable } from './translation.js';

export const messages = messageTable('shell', {
  help: 'How to play',
  menu: 'Menu',
  settings: 'Settings',
  sound: 'Sound',
  undo: 'Undo',
  undone: 'Move taken back.',
  newGame: 'New game',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  score: 'Score',
  time: 'Time',
  notNow: '{action}: not possible now.',
  arrowsMove: 'The arrow keys move.',
  dismiss: 'Dismiss',
  cannotOpen: 'This game cannot be shown.',
  loading: 'Loading…',
  retry: 'Try again',
  'load-failed':
    'A part of the game could not be loaded. Check your connection, or reload the page.',
  'storage-unavailable': 'This browser does not keep your progress here.',
  'storage-failed': 'Your progress could not be saved. Is the device full?',
  'storage-damaged': 'Some saved data could not be read and was set aside.',
  redo: 'Redo',
});
