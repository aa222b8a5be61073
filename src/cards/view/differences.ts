import { isUnknown, type Card } from '../rules/cards.js';
import type { HandledTable } from './controls.js';
import { isSameSpot, type Point, type ScenePile, type Spot } from './scene.js';

/** A card as it was drawn. */
export interface Sighting extends Point {
  card: Card;
  pile: ScenePile;
  spot: Spot;
  dragged?: boolean;
}

export type Sightings = Map<number, Sighting>;

export interface Difference {
  /** Undefined for a card that was not on the table. */
  before?: Sighting;
  after: Sighting;
}

export function sightingsOf({
  scene,
  controls,
}: Pick<HandledTable, 'scene' | 'controls'>): Sightings {
  const sightings: Sightings = new Map();
  for (const pile of scene.piles) {
    for (const [index, placed] of pile.cards.entries()) {
      const spot = { pile: pile.id, position: index + 1 };
      const { card, x, y } = placed;
      const dragged = controls.pointer.isDragging && controls.isHeld(spot);
      // A card that is also shown by itself is followed in its pile, which comes first.
      if (!sightings.has(card.id)) {
        sightings.set(card.id, { card, pile, spot, x, y, dragged });
      }
    }
  }
  return sightings;
}

/** In a room, a hidden card has another id in each place. Those that have come are taken for those that have gone. */
function formerSightings(before: Sightings, after: Sightings): Sightings {
  const gone = [...before.values()].filter(({ card }) => !after.has(card.id));
  const come = [...after.values()].filter(({ card }) => !before.has(card.id));
  if (gone.length !== come.length || ![...gone, ...come].some(({ card }) => isUnknown(card)))
    return before;
  return new Map([...before, ...come.map(({ card }, index) => [card.id, gone[index]] as const)]);
}

/** Only of the cards that differ. One that was being dragged is taken from where it was let go. */
export function differences(before: Sightings, after: Sightings, drag: Point): Difference[] {
  const former = formerSightings(before, after);
  return [...after].flatMap(([id, now]): Difference[] => {
    const then = former.get(id);
    if (then?.dragged)
      return [{ before: { ...then, x: then.x + drag.x, y: then.y + drag.y }, after: now }];
    const isAsItWas =
      then?.x === now.x &&
      then.y === now.y &&
      then.card.faceUp === now.card.faceUp &&
      isSameSpot(then.spot, now.spot);
    return isAsItWas ? [] : [{ before: then, after: now }];
  });
}

export function changesPile({ before, after }: Difference): boolean {
  return before?.pile.id !== after.pile.id;
}

export function turns({ before, after }: Difference): boolean {
  return !!before && before.card.faceUp !== after.card.faceUp;
}
