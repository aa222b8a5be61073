import { pushes } from '../support/marbles/pushes.js';
import { SOLUTIONS } from '../support/marbles/solutions.js';

export const marbles = {
  name: 'marbles',
  script: 'marbles',
  tag: 'marbles-board',
  attributes: { level: '10' },
  allowsRetries: true,
  newGameKey: ['к', 'KeyR'],
  usual: { difficulty: 'normal' },
  win: (game) => pushes(SOLUTIONS[9]).forEach((push) => game.play(push)),
  keys: ['Enter', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
};

export const bareMarbles = {
  ...marbles,
  name: 'bare marbles',
  script: 'marbles',
  attributes: {},
  isMain: true,
  lasting: { level: '10', difficulty: 'training' },
};

export const marblesFromFile = {
  name: 'marbles with src',
  script: 'marbles-src',
  tag: 'marbles-board',
  attributes: { src: '/test/fixtures/marbles/two-chapters' },
};
