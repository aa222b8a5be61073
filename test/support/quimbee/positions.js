import { BOXES } from '../../../src/quimbee/rules/boxes.ts';
import { quimbee } from '../../../src/quimbee/rules/index.ts';

/** `'33355Q'` as dice. */
export function hand(text) {
  return [...text].map((face) => (face === 'Q' ? 7 : Number(face)));
}

/** A column with these entries by box name, and `rest` in the other boxes. */
export function column(entries = {}, rest = null) {
  return BOXES.map((box) => (box in entries ? entries[box] : rest));
}

/** A solo game in which these dice are showing. */
export function position(dice, { sheet = [column()], rolls = 3, seed = 'test' } = {}) {
  const start = quimbee.start({ level: sheet.length }, seed);
  return { ...start, players: [{ ...start.players[0], sheet }], rolls, dice: hand(dice) };
}

export function playOut(choose, config, seed) {
  let state = quimbee.start(config, seed);
  const moves = [];
  while (state.outcome === 'playing') {
    moves.push(choose(state));
    state = quimbee.play(state, moves.at(-1));
  }
  return { state, record: { version: 1, game: 'quimbee', rulesVersion: 1, config, seed, moves } };
}

/** The first seed for which `fits` accepts the state after these moves. */
export function findSeed(moves, fits) {
  for (let number = 0; ; number++) {
    const seed = `seed-${number}`;
    if (fits(moves.reduce(quimbee.play, quimbee.start({}, seed)), quimbee.play)) return seed;
  }
}
