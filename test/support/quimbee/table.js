import { mount } from '../games.js';

export const ROLL = { type: 'roll' };

export async function mountFocused(attributes) {
  const game = await mount('quimbee-table', attributes);
  game.find('[data-focus]').focus();
  return game;
}

export function lockedDice(game) {
  return game
    .findAll('.die')
    .flatMap((die, position) => (die.ariaPressed === 'true' ? [position] : []));
}

/** Plays turns of one roll each, by default to the end of the game. */
export function finish(game, turns = Infinity) {
  for (let turn = 0; turn < turns && game.legalMoves().length; turn++) {
    game.play(ROLL);
    game.play(game.legalMoves().at(-1));
  }
}
