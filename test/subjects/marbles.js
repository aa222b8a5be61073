export const marbles = {
  name: 'marbles',
  tag: 'marbles-board',
  attributes: { level: '10' },
  budget: 24_000,
  keys: ['Enter', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
};

export const marblesFromFile = {
  name: 'marbles with src',
  tag: 'marbles-board',
  attributes: { src: '/test/fixtures/marbles/two-chapters' },
  budget: 24_000,
};
