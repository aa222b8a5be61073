import { FourInARow } from '../../../examples/four-in-a-row/index.ts';
import { LightsOut } from '../../../examples/lights-out.js';
import { Quillet } from '../../../examples/quillet/index.ts';

/** Chases the lights down, for each way of pressing the top row, until one leaves none. */
function switchOff(game) {
  const { rules } = LightsOut;
  const { size } = game.state;
  for (let top = 0; top < 2 ** size; top++) {
    let state = game.state;
    const moves = [];
    for (let cell = 0; cell < size * size && rules.outcome(state) === 'playing'; cell++) {
      if (!(cell < size ? top & (1 << cell) : state.lights[cell - size])) continue;
      moves.push({ type: 'press', cell });
      state = rules.play(state, moves.at(-1));
    }
    if (rules.outcome(state) === 'won') return moves.forEach((move) => game.play(move));
  }
}

export const lightsOut = {
  name: 'lights out',
  script: 'lights-out',
  tag: 'lights-out',
  rules: LightsOut.rules,
  usual: { size: '5' },
  keys: ['ArrowRight', ' ', 'ArrowDown', 'Enter'],
  finish: switchOff,
  win: switchOff,
};

export const fourInARow = {
  name: 'four in a row',
  script: 'four-in-a-row',
  tag: 'four-in-a-row',
  rules: FourInARow.rules,
  usual: { strength: 'steady' },
  keys: ['ArrowRight', ' '],
  // With the reply, so that no move comes by itself.
  move: (game) => [0, -1].forEach((at) => game.play(game.legalMoves().at(at))),
  win(game) {
    while (game.legalMoves().length) game.play({ type: 'drop', column: game.state.toMove });
  },
};

export const quillet = {
  name: 'quillet',
  script: 'quillet',
  tag: 'quillet-game',
  rules: Quillet.rules,
  keys: [...'unzip', 'Enter'],
  newGameKey: ['F2', 'F2'],
  move: (game) => game.play({ type: 'guess', word: 'unzip' }),
  win: (game) => game.play({ type: 'guess', word: game.state.answer }),
};
