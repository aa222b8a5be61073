export const quimbee = {
  name: 'quimbee',
  tag: 'quimbee-table',
  attributes: {},
  budget: 24_000,
  keys: [' ', 'a', 'p', 'ArrowDown', 'Enter', ' '],
};
