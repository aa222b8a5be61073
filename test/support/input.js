import { executeServerCommand } from '@web/test-runner-commands';
import { skipTime } from './clock.js';

export const isChromium = navigator.userAgent.includes('Chrome');

let lastInput = -Infinity;

/** Each step is `[device, method, ...arguments]` of Puppeteer's page. */
export async function input(...steps) {
  await executeServerCommand('input', steps);
  lastInput = performance.now();
}

/** A point within a node, in the coordinates of the top window. */
export function pointIn(node, { x = 0.5, y = 0.5 } = {}) {
  const box = node.getBoundingClientRect();
  const frame = node.ownerDocument.defaultView.frameElement;
  const origin =
    frame && node.ownerDocument !== document ? frame.getBoundingClientRect() : { x: 0, y: 0 };
  return [
    Math.round(origin.x + box.x + box.width * x),
    Math.round(origin.y + box.y + box.height * y),
  ];
}

/** Longer than the time in which a second press counts as a slip. */
const CALM_MS = 470;
let last = { point: [0, 0] };

/** Lets as much time pass as a person takes to look at what the last press has done. */
export async function calm() {
  skipTime(lastInput + CALM_MS - performance.now());
  await new Promise(requestAnimationFrame);
}

/** Makes sure that a press is not taken for the second half of the one before. */
async function aimAt(node, place) {
  const [x, y] = pointIn(node, place);
  const layer = node.closest('dialog, .ending, .cover');
  const isNear = Math.hypot(x - last.point[0], y - last.point[1]) < 40;
  const meaning = node.closest('[data-meaning]')?.dataset.meaning;
  const isNew = layer !== last.layer;
  if ((isNear && (isNew || meaning !== last.meaning)) || (isNew && layer?.matches('.ending')))
    await calm();
  last = { point: pointIn(node, place), layer, meaning };
  return last.point;
}

export async function click(node, { button = 'left', ...place } = {}) {
  node.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return input(['mouse', 'click', ...(await aimAt(node, place)), { button }]);
}

export function press(...keys) {
  return input(...keys.map((key) => ['keyboard', 'press', key]));
}

function between([fromX, fromY], [toX, toY]) {
  return [Math.round((fromX + toX) / 2), Math.round((fromY + toY) / 2)];
}

export function drag(from, to) {
  return input(
    ['mouse', 'move', ...from],
    ['mouse', 'down'],
    ['mouse', 'move', ...between(from, to)],
    ['mouse', 'move', ...to],
    ['mouse', 'up'],
  );
}

/** Touch can be sent in Chromium only. */
export function swipe(from, to) {
  return input(
    ['touchscreen', 'touchStart', ...from],
    ['touchscreen', 'touchMove', ...between(from, to)],
    ['touchscreen', 'touchMove', ...to],
    ['touchscreen', 'touchEnd'],
  );
}

export async function tap(node) {
  return input(['touchscreen', 'tap', ...(await aimAt(node))]);
}

const BOUNCE_MS = 150;

/** A driver on a busy machine is slower than any finger, so the events are dated as a bounce. */
async function bounce(step) {
  const sending = new AbortController();
  let latest;
  const date = (event) => {
    latest ??= event.timeStamp + BOUNCE_MS;
    Object.defineProperty(event, 'timeStamp', { value: Math.min(event.timeStamp, latest) });
  };
  for (const type of ['pointerdown', 'pointerup', 'click', 'keydown'])
    addEventListener(type, date, { capture: true, signal: sending.signal });
  await input(step, step).finally(() => sending.abort());
}

/** Two clicks at one place, as of a finger that bounces. */
export async function clickTwice(node, place) {
  await calm();
  await bounce(['mouse', 'click', ...pointIn(node, place)]);
  await calm();
}

export function pressTwice(key) {
  return bounce(['keyboard', 'press', key]);
}

/** Presses keys as a person does who means each one. */
export async function pressCalmly(...keys) {
  for (const [index, key] of keys.entries()) {
    if (!index || key === keys[index - 1]) await calm();
    await press(key);
  }
}

/** No driver can switch the keyboard's layout, so this event is made by hand. */
export function pressOnLayout(game, key, code) {
  for (const type of ['keydown', 'keyup']) {
    const init = { key, code, bubbles: true, composed: true, cancelable: true };
    game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent(type, init));
  }
}
