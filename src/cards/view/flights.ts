import { animate, whenEnded } from '../../shell/late.js';
import type { HandledTable } from './controls.js';
import { changesPile, turns, type Difference } from './differences.js';
import { nodeId } from './piles.js';
import type { Point } from './scene.js';

const FLIGHT_MS = 260;
const TURN_MS = 200;
/** Cards that go separate ways leave one after the other, within this time. */
const STAGGER = { eachMs: 70, totalMs: 900 };
const IN_FLIGHT = 1000;
const EASING = 'cubic-bezier(.3,0,.2,1)';

/** The latest of each node. */
const flights = new WeakMap<HTMLElement, Animation>();

function nodeOf(game: HandledTable, { after }: Difference): HTMLElement | null {
  return game.context.root.getElementById(nodeId(game, after.spot));
}

/** Cards move as one if they share their way, or are swept off the table together. */
function isRun([first, ...rest]: Difference[]): boolean {
  return rest.every(
    (one) =>
      one.after.pile === first.after.pile &&
      (one.before?.pile === first.before?.pile || first.after.pile.aside),
  );
}

function fly(
  game: HandledTable,
  change: Difference,
  from: Point,
  delay: number,
  layer?: number,
): void {
  const { x, y } = change.after;
  if (Math.hypot(from.x - x, from.y - y) < 1) return;
  const node = nodeOf(game, change);
  const keyframes = { translate: [`${from.x - x}px ${from.y - y}px`, '0 0'] };
  const timing = { duration: FLIGHT_MS, delay, fill: 'backwards', easing: EASING } as const;
  const flight = animate(game.context, node, keyframes, timing);
  if (!flight || layer === undefined) return;
  // As a keyframe, the layer would keep the whole flight on the main thread.
  node!.style.zIndex = `${IN_FLIGHT + layer}`;
  flights.set(node!, flight);
  whenEnded(flight, () => {
    if (flights.get(node!) === flight) node!.style.zIndex = '';
  });
}

/**
 * Lets each card travel from where it was last drawn, or if it is new from `source`. The state is
 * already at its end, so input never waits.
 */
export function animateChanges(game: HandledTable, changes: Difference[], source: Point): void {
  const travellers = changes.filter((change) => changesPile(change) || change.before?.dragged);
  const order = ({ before, after }: Difference): number =>
    before?.dragged ? 0 : after.spot.position;
  travellers.sort((first, second) => order(first) - order(second));
  const gap =
    isRun(travellers) && travellers[0]?.before
      ? 0
      : Math.min(STAGGER.eachMs, STAGGER.totalMs / travellers.length);
  for (const change of changes) {
    const index = travellers.indexOf(change);
    const delay = index < 0 || change.before?.dragged ? 0 : index * gap;
    fly(game, change, change.before ?? source, delay, index < 0 ? undefined : index + 1);
    if (!turns(change) || change.after.pile.aside) continue;
    const timing = { duration: TURN_MS, delay, easing: 'ease-out' } as const;
    animate(game.context, nodeOf(game, change), { scale: ['0 1.06', '1 1'] }, timing);
  }
}

/** In a stack a new order would not show, so the cards part and close up again. */
export function animateShuffle(game: HandledTable, reordered: Difference[]): void {
  const reach = game.scene.cardWidth * 0.45;
  for (const change of reordered) {
    const side = change.after.spot.position % 2 ? 1 : -1;
    const parted = {
      transform: `translateX(${side * reach}px) rotate(${side * 7}deg)`,
      offset: 0.5,
    };
    animate(game.context, nodeOf(game, change), [parted], { duration: 300, iterations: 2 });
  }
}
