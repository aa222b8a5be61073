import { render } from 'lit';
import { range } from '../../core/lists.js';
import { animateAway, wantsMotion } from '../../shell/late.js';
import { renderFace } from './art/deck.js';
import type { HandledTable } from './controls.js';
import { ASPECT, SMALL_CARD, type PlacedCard, type Point } from './scene.js';

const MOST_CARDS = 52;
const FIRST_MS = 500;
const EACH_MS = 70;
const LEAP_MS = 2200;
const FRAMES = 44;
const BOUNCE = 0.68;

/** Offsets along the way of a card that is tossed sideways, and bounces off the foot of the table. */
function leap(drop: number, reach: number): Keyframe[] {
  const gravity = Math.max(drop, 100) / 32;
  let [y, speed] = [0, -gravity * (1 + 2 * Math.random())];
  return range(FRAMES + 1).map((frame) => {
    const share = frame / FRAMES;
    const keyframe = {
      transform: `translate(${reach * share}px, ${y}px) rotate(${(reach * share) / 18}deg)`,
    };
    y += speed += gravity;
    if (y > drop) [y, speed] = [drop, -speed * BOUNCE];
    return keyframe;
  });
}

function toss(game: HandledTable, { card }: PlacedCard, { x, y }: Point): void {
  const { context, scene, size } = game;
  const table = context.root.querySelector('.cards')!;
  const node = table.ownerDocument.createElement('div');
  node.className = 'card leaping';
  node.ariaHidden = 'true';
  Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
  render(renderFace(card, scene.cardWidth < SMALL_CARD ? 'column' : 'full'), node);
  table.append(node);
  const goesLeft = Math.random() < x / size.width;
  const reach = (goesLeft ? -x : size.width - x) + (goesLeft ? -2 : 1) * scene.cardWidth;
  const drop = size.height - y - scene.cardWidth * ASPECT;
  animateAway(context, node, leap(drop, reach * (1 + Math.random())), LEAP_MS);
}

/** The cards of a won patience leap off their piles, from the top down. */
export function cascade(game: HandledTable): void {
  const { context, state } = game;
  const cards = game.scene.piles
    .flatMap(({ id, cards }) =>
      cards.map((placed, index) => ({ id, placed, depth: cards.length - index })),
    )
    .filter(({ placed }) => placed.card.faceUp)
    .sort((first, second) => first.depth - second.depth)
    .slice(0, MOST_CARDS);
  const tossNext = (): void => {
    const next = cards.shift();
    if (!next || game.state !== state || !wantsMotion(context)) return;
    // The result's panel may have made the table smaller by now.
    toss(game, next.placed, game.pileAt(next.id)!.cards.at(-next.depth)!);
    setTimeout(tossNext, EACH_MS);
  };
  setTimeout(tossNext, FIRST_MS);
}
