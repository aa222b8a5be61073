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

export const spider = {
  name: 'spider',
  script: 'spider',
  tag: 'card-table',
  attributes: { game: 'spider' },
  keys: ['Enter'],
  finish: freecell.finish,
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

export const pyramid = {
  name: 'pyramid',
  script: 'pyramid',
  tag: 'card-table',
  attributes: { game: 'pyramid' },
  keys: ['Enter'],
  finish: klondike.finish,
};

export const tripeaks = {
  ...pyramid,
  name: 'tripeaks',
  script: 'tripeaks',
  attributes: { game: 'tripeaks' },
};

function findAllPairs(game) {
  const places = Object.entries(game.state.piles).sort(
    ([, [one]], [, [other]]) => one.id - other.id,
  );
  const [first] = game.state.data.shown;
  const twin = first && places.findIndex(([name]) => name === first) ^ 1;
  if (game.state.data.shown.length === 1) game.play({ type: 'flip', from: places[twin][0] });
  for (const [from] of places) {
    if (game.legalMoves().some((move) => move.from === from)) game.play({ type: 'flip', from });
  }
}

export const memory = {
  name: 'memory',
  script: 'memory',
  tag: 'card-table',
  attributes: { game: 'memory' },
  keys: ['Enter'],
  finish: findAllPairs,
  win: findAllPairs,
};
