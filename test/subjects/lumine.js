export const lumineLeft = {
  name: 'lumine left',
  tag: 'lumine-sweeper',
  attributes: { mode: 'left' },
  budget: 30_000,
  keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', ' '],
  finish(game) {
    while (!game.state.over) game.play({ type: 'drop' });
  },
};

export const lumineRight = {
  name: 'lumine right',
  tag: 'lumine-sweeper',
  attributes: { mode: 'right' },
  budget: 24_000,
  keys: ['ArrowLeft', 'ArrowDown', 'f', 'PageDown'],
  essence: ({ field }) => field,
  move: (game) => game.play({ type: 'flag', x: 0, y: 0 }),
  finish(game) {
    for (let state = game.state; state.outcome === 'playing'; state = game.state) {
      const cell = state.covers.findLastIndex((cover, at) => cover < 2 && state.field[at] !== -1);
      const type = state.covers[cell] ? 'flag' : 'uncover';
      game.play({ type, x: cell % state.columns, y: Math.floor(cell / state.columns) });
    }
  },
};
