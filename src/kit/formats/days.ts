import { isDay } from '../../core/calendar.js';
import { quote } from '../../core/checks.js';
import { LANGUAGES } from '../../core/languages.js';
import { range } from '../../core/lists.js';

const EXAMPLE = 'Write it like 2027-01-05.';
/** As a spreadsheet adds it. Any other time may be another day's in another zone. */
const MIDNIGHT = /[ T]0?0:00(:00(\.0+)?)?Z?$| 12:00(:00)? AM$/i;
const YEAR_FIRST = /^(\d{4})\s?[-/.年]\s?(\d\d?)\s?[-/.月]\s?(\d\d?)[.日]?$/;
const YEAR_LAST = /^(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4}|\d\d)$/;

function dayOf(year: string, month: string | number, day: string): string | undefined {
  const text = `${year}-${`${month}`.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDay(text) ? text : undefined;
}

const LONGEST_MONTH_MS = 31 * 86_400_000;

let monthNames: string[][] | undefined;

/** The months, from 1, whose names begin so in one of our languages. */
function monthsNamed(word: string): number[] {
  monthNames ??= ['en', ...LANGUAGES].map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return range(12).map((month) => format.format(month * LONGEST_MONTH_MS).toLowerCase());
  });
  return range(12)
    .filter((month) => monthNames!.some((names) => names[month].startsWith(word)))
    .map((month) => month + 1);
}

/** As `5 January 2027` or `Tue, Jan 5, 2027`. Of two words that could be a month, the first is a weekday. */
function spelledDays(text: string): (string | undefined)[] {
  const numbers = text.match(/\d+/g) ?? [];
  const [day, year] = numbers.toSorted((one, other) => one.length - other.length);
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const months = words.map(monthsNamed).findLast(({ length }) => length);
  return numbers.length === 2 && months ? months.map((month) => dayOf(year, month, day)) : [];
}

/** With dots the day comes first everywhere. */
function readingsOf(text: string): (string | undefined)[] {
  const [, ...parts] = YEAR_FIRST.exec(text) ?? [];
  if (parts.length) return [dayOf(parts[0], parts[1], parts[2])];
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return spelledDays(text);
  if (year.length === 2)
    throw new Error(`The date ${quote(text)} is ambiguous: it needs the whole year. ${EXAMPLE}`);
  return [dayOf(year, second, first), separator === '.' ? undefined : dayOf(year, first, second)];
}

/** A date as a person or a spreadsheet writes it. Throws unless it can mean just one day. */
export function readDay(written: string): string {
  const text = written.slice(0, 100).normalize('NFKC').trim().replace(MIDNIGHT, '');
  const [day, other] = new Set(readingsOf(text).filter(Boolean));
  if (other)
    throw new Error(
      `The date ${quote(text)} is ambiguous: it may be ${day} or ${other}. ${EXAMPLE}`,
    );
  if (!day) throw new Error(`${quote(text)} is no date. ${EXAMPLE}`);
  return day;
}
