import type { Card } from '../rules/cards.js';
import type { HandledTable } from './controls.js';
import type { Point, ScenePile, Spot } from './scene.js';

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
      const { card } = placed;
      // A card that is also shown by itself is followed in its pile, which comes first.
      if (!sightings.has(card.id)) {
        sightings.set(card.id, { card, pile, spot, ...controls.displaced(spot, placed) });
      }
    }
  }
  return sightings;
}

export function differences(before: Sightings, after: Sightings): Difference[] {
  return [...after].map(([id, sighting]) => ({ before: before.get(id), after: sighting }));
}

export function changesPile({ before, after }: Difference): boolean {
  return before?.pile.id !== after.pile.id;
}

export function turns({ before, after }: Difference): boolean {
  return !!before && before.card.faceUp !== after.card.faceUp;
}
