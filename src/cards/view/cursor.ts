import { STEPS, type Direction } from '../../core/directions.js';
import { stopsOf, type ScenePile, type Spot } from './scene.js';

function topOf(pile: ScenePile): Spot {
  return { pile: pile.id, position: pile.cards.length };
}

/** The cursor passes over cards that cannot be played, unless the pile has no others. */
function usableStops(pile: ScenePile): number[] {
  const stops = stopsOf(pile);
  const usable = stops.filter((position) => !pile.cards[position - 1]?.dimmed);
  return usable.length ? usable : stops;
}

/** The usable stop that is nearest to a position. For one that is no stop at all, that nearest to the top. */
export function stopNear(pile: ScenePile, position = pile.cards.length): Spot {
  const wanted = stopsOf(pile).includes(position) ? position : pile.cards.length;
  const distance = (stop: number): number => Math.abs(stop - wanted);
  const [nearest = wanted] = usableStops(pile).sort(
    (first, second) => distance(first) - distance(second),
  );
  return { pile: pile.id, position: nearest };
}

/** The nearest pile above or below, preferring one in line. */
function pileBeyond(piles: ScenePile[], from: ScenePile, step: number): ScenePile | undefined {
  const distance = ({ x, y }: ScenePile): number => Math.abs(x - from.x) * 2 + Math.abs(y - from.y);
  const beyond = piles.filter(({ y }) => (y - from.y) * step > 0);
  return beyond.sort((first, second) => distance(first) - distance(second))[0];
}

/** An arrow moves along a fan as far as that goes, and otherwise to another pile. */
export function nextSpot(
  piles: ScenePile[],
  spot: Spot,
  direction: Direction,
  { entersFans, mirrored }: { entersFans: boolean; mirrored?: boolean },
): Spot {
  const index = piles.findIndex(({ id }) => id === spot.pile);
  const pile = piles[index];
  const [across, down] = STEPS[direction];
  const stops = usableStops(pile);
  const along = pile.sideways ? across : down;
  const position = stops[stops.indexOf(spot.position) + along];
  if (entersFans && along && position !== undefined) return { ...spot, position };
  const onward = mirrored ? -across : across;
  const next = across ? piles.at((index + onward) % piles.length) : pileBeyond(piles, pile, down);
  return next ? topOf(next) : spot;
}

/** Where the cursor goes when its pile can no longer be used. */
export function nearestPile(piles: ScenePile[], lost?: ScenePile): ScenePile | undefined {
  if (!lost) return piles[0];
  const distance = ({ x, y }: ScenePile): number => Math.hypot(x - lost.x, y - lost.y);
  return piles.toSorted((first, second) => distance(first) - distance(second))[0];
}
