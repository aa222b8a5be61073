// The ways to use a node of the accessibility tree. The functions that take an element run in the page.

const MOST_KEYS = 200;

/** A point at which an element that has come to rest is on the screen and uncovered. */
function freePoint(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (element.getAnimations().length) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  return [0.5, 0.2, 0.08]
    .flatMap((down) => [0.5, 0.15].map((across) => [x + width * across, y + height * down]))
    .find((point) => element.contains(element.getRootNode().elementFromPoint(...point)));
}

function pointAt(player, node) {
  player.inputs++;
  return player.until(() => player.onElement(node, freePoint), `"${node.name}" to be in reach`);
}

export async function byTouch(player, node) {
  await player.page.touchscreen.tap(...(await pointAt(player, node)));
}

export async function byMouse(player, node) {
  await player.page.mouse.click(...(await pointAt(player, node)));
}

/** A screen reader sends a click that has no pointer. */
export async function byScreenReader(player, node) {
  player.inputs++;
  await player.onElement(node, (element) => element.click());
}

/** Where the keyboard is, and the keys that may lead to an element, the likeliest first. */
function wayTo(element) {
  const root = element.getRootNode();
  const focused = root.activeElement;
  const current = root.getElementById(focused?.getAttribute('aria-activedescendant')) ?? focused;
  if (current === element) return undefined;
  const stop = element.tabIndex < 0 ? root.querySelector('[data-focus]') : element;
  if (focused !== stop) {
    const isBehind = focused?.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
    return { keys: [isBehind ? 'Shift+Tab' : 'Tab'] };
  }
  const [from, to] = [current, element].map((node) => node.getBoundingClientRect());
  const across = to.x > from.x ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
  const down = to.y > from.y ? ['ArrowDown', 'ArrowUp'] : ['ArrowUp', 'ArrowDown'];
  const [first, second] = Math.abs(to.x - from.x) > 8 ? [across, down] : [down, across];
  return { place: `${from.x},${from.y}`, keys: [first[0], second[0], first[1], second[1]] };
}

export async function byKeys(player, node, key) {
  const { keyboard } = player.page;
  const visits = {};
  for (let count = 0; count < MOST_KEYS; count++) {
    const way = await player.onElement(node, wayTo);
    if (!way) return player.key(key);
    visits[way.place] ??= 0;
    const chord = way.keys[visits[way.place]++ % way.keys.length].split('+');
    if (chord[1]) await keyboard.down('Shift');
    await player.key(chord.at(-1));
    if (chord[1]) await keyboard.up('Shift');
  }
  throw new Error(`The keys do not lead to "${node.name}".`);
}
