import type { CatalogueEntry } from '../catalogue.js';
import { formatFeat, translate, type KeyOf, type Translate } from '../shell/index.js';
import { blurbs, messages, titles } from './messages.js';
import type { DayResult } from './progress.js';

/** The page's texts and dates in one language. */
export interface Wording {
  language: string;
  text: Translate<KeyOf<typeof messages>>;
  title(game: CatalogueEntry): string;
  blurb(game: CatalogueEntry): string;
  date(day: string, style: Intl.DateTimeFormatOptions): string;
  /** The figure that a result is known by. Empty if it has none. */
  figure(result: DayResult): string;
}

export const LONG_DATE = { weekday: 'long', month: 'long', day: 'numeric' } as const;

/** A calendar needs dozens of dates, and making a format takes far longer than using it. */
const formats: Record<string, Intl.DateTimeFormat> = {};

function formatDay(language: string, day: string, style: Intl.DateTimeFormatOptions): string {
  const key = language + JSON.stringify(style);
  formats[key] ??= new Intl.DateTimeFormat(language, { ...style, timeZone: 'UTC' });
  return formats[key].format(new Date(day));
}

/** A day that an early release stored has only its outcome. */
function formatResult(language: string, { outcome, feat, score }: DayResult): string {
  if (outcome === 'lost' || (!feat && score === undefined)) return '';
  return formatFeat(language, feat ?? { unit: 'points', value: score! });
}

export function wordingIn(language: string): Wording {
  return {
    language,
    text: (key, values) => translate(language, messages, key, values),
    title: ({ name }) => translate(language, titles, name),
    blurb: ({ name }) => translate(language, blurbs, name),
    date: (day, style) => formatDay(language, day, style),
    figure: (result) => formatResult(language, result),
  };
}
