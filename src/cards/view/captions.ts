import { ASPECT, type Point, type Scene, type ScenePile } from './scene.js';

/** About how wide a pile's handle is, which must stay on the table. */
const GRIP_WIDTH = 84;
const LEAST_WIDTH = 76;
/** Two lines. */
const HEIGHT = 40;
/** A caption may touch this much of a card's foot. */
const GRAZE = 9;

function anchorOf({ cardWidth }: Scene, pile: ScenePile): Point {
  return { x: pile.x + cardWidth / 2, y: (pile.cards.at(-1) ?? pile).y + cardWidth * ASPECT };
}

/** The edges, along the caption's line, of other piles' cards and of their captions' halves of the way. */
function obstaclesFor(scene: Scene, pile: ScenePile): number[] {
  const [{ x, y }, { cardWidth }] = [anchorOf(scene, pile), scene];
  return scene.piles.flatMap((other) => {
    const anchor = anchorOf(scene, other);
    const sharesLine = other.caption && Math.abs(anchor.y - y) < HEIGHT / 2;
    const cards = other.cards.filter(
      (card) => card.y < y + HEIGHT && card.y + cardWidth * ASPECT > y + GRAZE,
    );
    const beside = cards.filter((card) => card.x > x || card.x + cardWidth < x);
    const edges = beside.map((card) => (card.x > x ? card.x : card.x + cardWidth));
    return other === pile ? [] : [...edges, ...(sharesLine ? [(anchor.x + x) / 2] : [])];
  });
}

/** A long name moves inwards from the edge, and wraps before it would cover a card or another name. */
export function placeCaption(
  scene: Scene,
  pile: ScenePile,
  width: number,
): Point & { style: string } {
  const { x, y } = anchorOf(scene, pile);
  if (pile.grip) return { x: Math.min(pile.x, width - GRIP_WIDTH), y, style: '' };
  const edges = obstaclesFor(scene, pile);
  const left = Math.round(Math.max(0, ...edges.filter((edge) => edge < x)));
  const right = Math.round(Math.min(width, ...edges.filter((edge) => edge > x)));
  const shift = `clamp(${left - Math.round(x)}px,-50%,${right - Math.round(x)}px - 100%)`;
  return { x, y, style: `;--shift:${shift};max-width:${Math.max(LEAST_WIDTH, right - left)}px` };
}
