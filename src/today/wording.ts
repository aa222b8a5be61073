import type { CatalogueEntry } from '../catalogue.js';
import { ownGames, titles, translate, type KeyOf, type Translate } from '../shell/index.js';
import { blurbs, messages } from './messages.js';

/** The page's texts and dates in one language. */
export interface Wording {
  language: string;
  text: Translate<KeyOf<typeof messages>>;
  title(game: CatalogueEntry): string;
  blurb(game: CatalogueEntry): string;
  date(day: string, style: Intl.DateTimeFormatOptions): string;
}

export const LONG_DATE = { weekday: 'long', month: 'long', day: 'numeric' } as const;

/** A calendar needs dozens of dates, and making a format takes far longer than using it. */
const formats: Record<string, Intl.DateTimeFormat> = {};

function formatDay(language: string, day: string, style: Intl.DateTimeFormatOptions): string {
  const key = language + JSON.stringify(style);
  formats[key] ??= new Intl.DateTimeFormat(language, { ...style, timeZone: 'UTC' });
  return formats[key].format(new Date(day));
}

/** The first of these texts that a game of the page's own has. */
function ownText(language: string, name: string, ...keys: string[]): string | undefined {
  const table = ownGames().get(name)?.texts;
  const key = keys.find((wanted) => table?.texts[wanted]);
  return key && translate(language, table!, key);
}

export function wordingIn(language: string): Wording {
  return {
    language,
    text: (key, values) => translate(language, messages, key, values),
    title: ({ name }) => ownText(language, name, 'title') ?? translate(language, titles, name),
    blurb: ({ name }) =>
      ownText(language, name, 'blurb', 'goal') ?? translate(language, blurbs, name),
    date: (day, style) => formatDay(language, day, style),
  };
}
