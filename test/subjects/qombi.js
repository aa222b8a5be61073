/** In a trick, the digits of each feature add up to a multiple of three. */
function isTrick({ table }, { type, places }) {
  const sumAt = (unit) => places.reduce((sum, place) => sum + Math.floor(table[place] / unit), 0);
  return type === 'take' && [1, 3, 9, 27].every((unit) => sumAt(unit) % 3 === 0);
}

export const qombi = {
  name: 'qombi',
  script: 'qombi',
  tag: 'qombi-game',
  linked: { oneLayout: true },
  isMain: true,
  usual: { timed: 'off', learn: 'off', palette: 'protan' },
  win(game) {
    for (let moves; (moves = game.legalMoves()).length;) {
      const other = moves.find(({ type }) => ['refill', 'finish', 'exchange'].includes(type));
      game.play(isTrick(game.state, moves[0]) ? moves[0] : other);
    }
  },
  keys: [' ', 'ArrowRight', ' ', 'ArrowDown', ' ', 'Enter'],
};
