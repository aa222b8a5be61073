import { executeServerCommand } from '@web/test-runner-commands';

export const isChromium = navigator.userAgent.includes('Chrome');

/** Each step is `[device, method, ...arguments]` of Puppeteer's page. */
export function input(...steps) {
  return executeServerCommand('input', steps);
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

export function click(node, { button = 'left', ...place } = {}) {
  node.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return input(['mouse', 'click', ...pointIn(node, place), { button }]);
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

export function tap(node) {
  return input(['touchscreen', 'tap', ...pointIn(node)]);
}
