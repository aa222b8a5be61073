import type { Option, RefereedManifest } from '../core/manifest.js';
import type { RoomChoices, RoomGame } from '../core/seating.js';
import type { AnyDefinition } from './definition.js';
import { kitManifest } from './manifest.js';
import { choicesOf, valueLabel } from './options.js';
import { contestSeating } from './rules/contest.js';
import { kitSeating } from './rules/seating.js';

function roomGameOf({ rules, options }: AnyDefinition): RoomGame {
  const seating = kitSeating(rules, options as RoomChoices);
  return {
    seating,
    think: (view, seat) => rules.seats!.computer?.(view, seat) ?? seating.movesOf(view, seat)[0],
  };
}

function optionsOf(definition: AnyDefinition): Record<string, Option> {
  const { texts } = definition;
  const text = (key: string): string => (typeof texts[key] === 'string' ? texts[key] : key);
  const described = choicesOf(definition).map(([name, values]) => {
    const labels = values.map((value) => [value, valueLabel(text, name, value)]);
    return [name, { label: text(name), values: Object.fromEntries(labels) }];
  });
  return Object.fromEntries(described);
}

/** An author's game, as a server needs it. Only one that gives a view says what may be shown in a contest. */
export function refereedManifest(definition: AnyDefinition): RefereedManifest {
  const { count, view } = definition.rules.seats ?? {};
  const options = optionsOf(definition);
  return {
    ...kitManifest(definition),
    options,
    room: count && (async () => roomGameOf(definition)),
    contest:
      view &&
      (async () => ({ seating: contestSeating(definition), options: Object.keys(options) })),
  };
}
