export const quimbee = {
  name: 'quimbee',
  script: 'quimbee',
  tag: 'quimbee-table',
  attributes: {},
  isMain: true,
  usual: { level: '1', coach: 'off' },
  win(game) {
    for (let moves; (moves = game.legalMoves()).length;) game.play(moves.at(-1));
  },
  keys: [' ', 'a', 'p', 'ArrowDown', 'Enter', ' '],
};
