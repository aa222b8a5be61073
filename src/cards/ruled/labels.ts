import type { CardMove } from '../rules/table-rules.js';
import type { RuledView } from './model.js';

export function valueLabel(game: RuledView, name: string, value: unknown): string {
  const key = `${name}-${value}`;
  return game.definition.texts[key] ? game.word(key) : String(value);
}

/** A move as its button and its key know it. */
export function aliasOf({ definition }: RuledView, move: CardMove): CardMove {
  const type = definition.aliases?.[move.type];
  return type ? { type } : move;
}

/** A move with a choice takes the text `type-choice`, or else that of its type with the choice in it. */
export function labelOf(game: RuledView, { type, ...choices }: CardMove): string {
  const values = Object.values(choices).map(String);
  const key = [type, ...values].join('-');
  if (!values.length || Object.hasOwn(game.definition.texts, key)) return game.word(key);
  const named = Object.entries(choices).map(([name, value]) => [name, [String(value)]]);
  const label = game.word([type, Object.fromEntries(named)]);
  return label === game.word(type)
    ? `${label}: ${values.map((value) => game.word(value)).join(', ')}`
    : label;
}
