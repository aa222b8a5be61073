import { trickValue } from '../../dist/qombi/rules/cards.js';

export const qombi = {
  name: 'qombi',
  script: 'qombi',
  tag: 'qombi-game',
  budget: 24_000,
  usual: { timed: 'off', learn: 'off', palette: 'protan' },
  win(game) {
    const isTrick = ({ type, places }) =>
      type === 'take' && trickValue(places.map((place) => game.state.table[place]));
    for (let moves; (moves = game.legalMoves()).length;) {
      const other = moves.find(({ type }) => ['refill', 'finish', 'exchange'].includes(type));
      game.play(isTrick(moves[0]) ? moves[0] : other);
    }
  },
  keys: [' ', 'ArrowRight', ' ', 'ArrowDown', ' ', 'Enter'],
};
