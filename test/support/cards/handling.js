import { atRest } from '../games.js';
import { click, drag, pointIn } from '../input.js';

/** The corner of a card that every fan leaves in sight. */
const CORNER = { x: 0.12, y: 0.07 };

/** A card by its position, or without one the top card or the empty place. */
export function nodeAt(game, pile, position) {
  const nodes = game.findAll(`[data-pile="${pile}"] :is(.card, .slot)`);
  return position ? nodes.find((node) => node.dataset.position === `${position}`) : nodes.at(-1);
}

export async function tapOn(game, pile, position) {
  await atRest(game);
  await click(nodeAt(game, pile, position), CORNER);
}

export async function dragPoints(game, from, position, to) {
  await atRest(game);
  return [pointIn(nodeAt(game, from, position), CORNER), pointIn(nodeAt(game, to), CORNER)];
}

export async function dragMove(game, { from, to, count }) {
  const position = game.state.piles[from].length - count + 1;
  await drag(...(await dragPoints(game, from, position, to)));
}

export function cursorLabel(game) {
  return game.find(`#${game.find('.cards').getAttribute('aria-activedescendant')}`).ariaLabel;
}

export const statusOf = (game) => game.find('.status').textContent.trim();
