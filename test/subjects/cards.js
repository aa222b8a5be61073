const resign = (game) => game.play({ type: 'resign' });

export const klondike = {
  name: 'klondike',
  script: 'klondike',
  tag: 'card-table',
  attributes: {},
  isMain: true,
  usual: { draw: '1', scoring: 'standard', back: 'navy' },
  keys: ['Enter', 'ArrowRight', 'ArrowLeft', 'Enter'],
  finish(game) {
    game.play({ type: 'draw' });
    resign(game);
  },
};

export const freecell = {
  name: 'freecell',
  script: 'freecell',
  tag: 'card-table',
  attributes: { game: 'freecell' },
  keys: ['ArrowDown', ' ', 'ArrowUp', ' '],
  finish(game) {
    game.play(game.legalMoves()[0]);
    resign(game);
  },
};

export const hearts = {
  name: 'hearts',
  script: 'hearts',
  tag: 'card-table',
  attributes: { game: 'hearts' },
  keys: ['Enter'],
  realTime: true,
  finish(game) {
    for (let moves; (moves = game.legalMoves()).length;) game.play(moves[0]);
  },
};
