function rate({ well, over }) {
  let rating = over ? -1e6 : 0;
  for (const [x, column] of well.entries()) {
    rating -= column.length ** 2 / 3;
    for (const [y, block] of column.entries()) {
      const joins = (other) => (other === undefined ? 0 : (other & 1) === (block & 1) ? 1 : -1);
      rating += (block & 4 ? 5 : 0) + joins(well[x + 1]?.[y]) + joins(column[y + 1]);
    }
  }
  return rating;
}

/** The moves that place the waiting piece of game left where it looks best. */
export function placePiece(rules, state) {
  let best = { rating: -Infinity };
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -7; shift <= 7; shift++) {
      const moves = [
        ...Array(turns).fill({ type: 'rotate', direction: 'right' }),
        ...Array(Math.abs(shift)).fill({ type: 'shift', direction: shift < 0 ? 'left' : 'right' }),
        { type: 'drop' },
      ];
      const rating = rate(moves.reduce((next, move) => rules.play(next, move), state));
      if (rating > best.rating) best = { rating, moves };
    }
  }
  return best.moves;
}

/** A record of game left that lasts for `ticks`, with a piece every 40 of them and time between the keys. */
export function botRecord(rules, seed, ticks) {
  const moves = [];
  let state = rules.start({}, seed);
  while (state.ticks < ticks && !state.over) {
    const steps = placePiece(rules, state);
    const count = Math.floor(40 / steps.length);
    for (const move of steps.flatMap((step) => [{ type: 'tick', count }, step])) {
      state = rules.play(state, move);
      moves.push(move);
    }
  }
  return {
    state,
    record: { version: 1, game: rules.game, rulesVersion: 1, config: {}, seed, moves },
  };
}
