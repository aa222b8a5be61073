function fillWell(game) {
  while (!game.state.over) game.play({ type: 'drop' });
}

function clearField(game) {
  for (let state = game.state; state.outcome === 'playing'; state = game.state) {
    const cell = state.covers.findLastIndex((cover, at) => cover < 2 && state.field[at] !== -1);
    const type = state.covers[cell] ? 'flag' : 'uncover';
    game.play({ type, x: cell % state.columns, y: Math.floor(cell / state.columns) });
  }
}

function flagLastCovered(game) {
  const { covers, columns } = game.state;
  const cell = covers.findLastIndex((cover) => cover < 2);
  game.play({ type: 'flag', x: cell % columns, y: Math.floor(cell / columns) });
}

export const lumineLeft = {
  name: 'lumine left',
  script: 'blocks',
  tag: 'lumine-sweeper',
  attributes: { mode: 'left' },
  isMain: true,
  keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', ' '],
  usual: { skin: '/gallery/public/skins/rooftops.lskin' },
  finish: fillWell,
  win: fillWell,
};

export const lumineRight = {
  name: 'lumine right',
  script: 'mines',
  tag: 'lumine-sweeper',
  attributes: { mode: 'right' },
  isMain: true,
  keys: ['ArrowLeft', 'ArrowDown', 'f', 'PageDown'],
  essence: ({ field }) => field,
  move: flagLastCovered,
  usual: { columns: '16', rows: '16', sweeper: 'on', layout: 'logic' },
  finish: clearField,
  win: clearField,
};
