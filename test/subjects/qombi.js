export const qombi = {
  name: 'qombi',
  tag: 'qombi-game',
  budget: 24_000,
  keys: [' ', 'ArrowRight', ' ', 'ArrowDown', ' ', 'Enter'],
};
