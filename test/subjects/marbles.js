export const marbles = {
  name: 'marbles',
  tag: 'marbles-board',
  attributes: { level: '10' },
  keys: ['Enter', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
};

export const bareMarbles = {
  ...marbles,
  name: 'bare marbles',
  attributes: {},
  budget: 24_000,
  lasting: { level: '10', difficulty: 'training' },
};

export const marblesFromFile = {
  name: 'marbles with src',
  tag: 'marbles-board',
  attributes: { src: '/test/fixtures/marbles/two-chapters' },
  budget: 24_000,
};
