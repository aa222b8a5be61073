import { identityOf, pickOptions } from '../core/identity.js';
import type { CalendarUse, Option, RefereedManifest } from '../core/manifest.js';
import type { ServedGame } from '../core/protocol/boards.js';
import type { RoomGame } from '../core/seating.js';
import type { Essentials } from './definition.js';
import { kitManifest } from './manifest.js';
import { choicesOf, configFrom, optionsOf, valueLabel } from './options.js';
import { contestSeating } from './rules/contest.js';
import { kitSeating } from './rules/seating.js';

function roomGameOf(definition: Essentials): RoomGame {
  const { rules } = definition;
  const seating = kitSeating(rules, choicesOf(definition));
  return {
    seating,
    think: (view, seat) => rules.seats!.computer?.(view, seat) ?? seating.movesOf(view, seat)[0],
  };
}

function describeOptions(definition: Essentials): Record<string, Option> {
  const { texts } = definition;
  const text = (key: string): string => (typeof texts[key] === 'string' ? texts[key] : key);
  const described = optionsOf(definition).map(([name, kind]) => {
    if (typeof kind === 'function') return [name, { label: text(name) }];
    const labels = kind.map((value) => [value, valueLabel(text, name, value)]);
    return [name, { label: text(name), values: Object.fromEntries(labels) }];
  });
  return Object.fromEntries(described);
}

function wordingOf({ texts, translations }: Essentials): ServedGame['wording'] {
  const languages = Object.entries({ ...translations, en: texts });
  return Object.fromEntries(
    languages.map(([language, own]) => [language, identityOf(pickOptions(own, ['title', 'unit']))]),
  ) as ServedGame['wording'];
}

/** An author may have an option of that name. */
function calendarOf(definition: Essentials): CalendarUse | undefined {
  if (definition.options?.puzzles && !definition.puzzles?.url) return undefined;
  return {
    ...definition.puzzles,
    read: async (bytes) => (await import('./formats/calendar.js')).readCalendar(bytes, definition),
  };
}

/** An author's game, as a server needs it. Only one that gives a view says what may be shown in a contest. */
export function refereedManifest(definition: Essentials): RefereedManifest {
  const { count, view } = definition.rules.seats ?? {};
  const choices = choicesOf(definition);
  return {
    ...kitManifest(definition),
    options: describeOptions(definition),
    wording: wordingOf(definition),
    hasNoClock: !definition.rules.clock,
    calendar: calendarOf(definition),
    room: count && (async () => roomGameOf(definition)),
    contest:
      view &&
      (async () => ({
        seating: contestSeating(definition, choices),
        options: Object.keys(choices),
        config: (options) => configFrom(definition, options),
      })),
  };
}
