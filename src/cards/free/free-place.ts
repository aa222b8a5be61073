import { range } from '../../core/lists.js';
import { ASPECT, type Point, type Scene, type ScenePile, type Size } from '../view/scene.js';
import { GRIP_HEIGHT, LABEL_WIDTH } from './places.js';

const STEP = 12;

type Box = Point & Size;

function boxOf({ cardWidth }: Scene, { x, y, cards }: ScenePile): Box {
  const last = cards.at(-1) ?? { x, y };
  const width = Math.max(LABEL_WIDTH - STEP, last.x - x + cardWidth);
  return { x, y, width, height: last.y - y + cardWidth * ASPECT + GRIP_HEIGHT };
}

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The point nearest to `near` at which a pile of that height covers no other, or else as little as can be. */
export function freePoint(scene: Scene, table: Size, near: Point, fanHeight = 0): Point {
  const taken = scene.piles.map((pile) => boxOf(scene, pile));
  const size = {
    width: Math.max(LABEL_WIDTH - STEP, scene.cardWidth),
    height: fanHeight + scene.cardWidth * ASPECT + GRIP_HEIGHT,
  };
  const along = (room: number): number[] =>
    range(Math.max(1, Math.floor(room / STEP))).map((step) => 4 + step * STEP);
  const costOf = (point: Point): number =>
    taken.reduce(
      (cost, box) => cost + table.width * overlap({ ...point, ...size }, box),
      Math.hypot(point.x - near.x, point.y - near.y),
    );
  const points = along(table.width - size.width).flatMap((x) =>
    along(table.height - size.height).map((y) => ({ x, y, cost: costOf({ x, y }) })),
  );
  return points.reduce((best, point) => (point.cost < best.cost ? point : best));
}
