// Plays a seat of a room by real input.
import { setTimeout as sleep } from 'node:timers/promises';
import { press } from './site.js';

/** Gives the seat's moves as soon as it has any, or none at the end. */
async function nextMoves(page) {
  const offer = () =>
    window.game.record.seed || window.game.shadowRoot.querySelector('.ending')
      ? []
      : window.game.legalMoves().length && window.game.legalMoves();
  return (await page.waitForFunction(offer, { polling: 20, timeout: 60_000 })).jsonValue();
}

async function playUntil(page, isDone, makeMove) {
  for (let moves; (moves = await nextMoves(page)).length && !(await isDone?.());)
    await makeMove(moves);
}

/** A fanned card shows its top left corner. */
async function tapCard(page, selector) {
  const corner = await page.evaluate(async (wanted) => {
    await window.game.updateComplete;
    const root = window.game.shadowRoot;
    root.getAnimations().forEach((animation) => animation.finish());
    const { x, y } = [...root.querySelectorAll(wanted)].at(-1).getBoundingClientRect();
    return [x + 6, y + 14];
  }, selector);
  await page.mouse.click(...corner);
}

/** By the mouse. */
export function playCards(page, isDone) {
  return playUntil(page, isDone, async (moves) => {
    const { type, from, position } = moves.find((move) => !move.from?.endsWith('passing'));
    if (type === 'pick')
      await tapCard(page, `[data-pile=${from}] .card[data-position="${position}"]`);
    else if (type === 'draw') await tapCard(page, '[data-pile=stock] .card');
    else await press(page, '[data-move]');
  });
}

/** By the keys: one roll a turn, and the next open box. */
export function playDice(page, isDone) {
  return playUntil(page, isDone, async (moves) => {
    await sleep(60);
    const hasRolled = moves.some(({ type }) => type === 'score');
    for (const key of hasRolled ? ['ArrowDown', 'Enter'] : ['Space'])
      await page.keyboard.press(key);
  });
}
