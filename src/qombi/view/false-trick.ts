import { messages } from '../learn/messages.js';
import { featureOf, featuresWith, type Card } from '../rules/cards.js';
import { valueName } from './card.js';
import type { Note, QombiView } from './model.js';

export function breakingFeatures(game: QombiView, cards: Card[]): string {
  const text = game.context.translator(messages);
  const features = featuresWith(2, cards).map((feature) => text(feature));
  return text('breaks', { features: features.join(', ') });
}

/** Labels each of three cards with what it has of the first feature that breaks their trick. */
export function labelCards(game: QombiView, places: number[]): Map<number, Note> {
  const cards = places.map((place) => game.state.table[place]!);
  const [feature] = featuresWith(2, cards);
  const values = cards.map((card) => featureOf(card, feature));
  const name = game.context.translator(messages)(feature);
  const noteFor = (value: number): Note => ({
    text: `${name}: ${valueName(game, feature, value)}`,
    kind: values.indexOf(value) === values.lastIndexOf(value) ? 'odd' : 'alike',
  });
  return new Map(places.map((place, index) => [place, noteFor(values[index])]));
}
