// An editor's calendar: for each day, that day's config.
import { isObject, quote } from '../../core/checks.js';
import { messageOf } from '../../core/errors.js';
import { decodeText } from '../../core/text.js';
import type { Essentials } from '../definition.js';
import { isSwitch, optionsOf, valueIn, type Config, type OptionKind } from '../options.js';
import { readDay } from './days.js';
import { isDayHeading, readSheet, refuseCalendar } from './sheet.js';

export const CALENDAR_LIMITS = { bytes: 10_000_000, rows: 40_000, columns: 200 };

const TRUTHS: Record<string, boolean | undefined> = { true: true, false: false };
const SWITCHES: typeof TRUTHS = {
  ...TRUTHS,
  yes: true,
  no: false,
  on: true,
  off: false,
  1: true,
  0: false,
};

type Optioned = Pick<Essentials, 'options'>;

export interface Puzzle {
  config: Config;
  /** In a sheet. */
  line?: number;
}

interface Entry {
  cells: [name: string, value: unknown][];
  line?: number;
}

/** As a spreadsheet or a Japanese keyboard may write a whole number. */
function plainNumber(text: string): string {
  return /^(-?\d+)(\.00?)?$/.exec(text.normalize('NFKC'))?.[1] ?? text;
}

function listedValue(
  name: string,
  values: Exclude<OptionKind, StringConstructor>,
  text: string,
): unknown {
  const value = isSwitch(values)
    ? SWITCHES[text.toLowerCase()]
    : valueIn(values, plainNumber(text));
  if (values.includes(value!)) return value;
  throw new Error(`${name} is one of ${values.join(', ')}, not ${quote(text)}.`);
}

/** A number with a leading zero, or with more digits than a number holds, stays text. */
function guessedValue(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return TRUTHS[text.toLowerCase()];
  if (/^-?[1-9]\d{0,2}[,.\u00a0\u202f]\d{3}$/.test(text))
    throw new Error(`The number ${quote(text)} is ambiguous. Write it without a separator.`);
  const plain = plainNumber(text);
  return /\d$/.test(plain) && `${Number(plain)}` === plain ? Number(plain) : text;
}

const lettersOf = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();

/** `Word length` gives `wordLength`. */
function memberFor(heading: string): string {
  const name = /\p{Ll}/u.test(heading)
    ? heading[0].toLowerCase() + heading.slice(1)
    : heading.toLowerCase();
  return name.replace(/\s+(.)/g, (_, letter: string) => letter.toUpperCase());
}

function readCell(
  definition: Optioned,
  [heading, value]: Entry['cells'][number],
  isSheet: boolean,
): [string, unknown] {
  const [name, kind] =
    optionsOf(definition).find(([known]) => lettersOf(known) === lettersOf(heading)) ?? [];
  if (name && kind)
    return [name, typeof kind === 'function' ? `${value}` : listedValue(name, kind, `${value}`)];
  return isSheet ? [memberFor(heading), guessedValue(value as string)] : [heading, value];
}

/** An object with a config for each day, or a list of configs that each have a `day`. */
function entriesOfJson(text: string): Entry[] {
  let data: object;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return refuseCalendar(`It is no valid JSON: ${messageOf(error)}`);
  }
  const entries = Object.entries(data);
  if (entries.length > CALENDAR_LIMITS.rows)
    refuseCalendar(`It has more than ${CALENDAR_LIMITS.rows} rows.`);
  return entries.map(([key, given]) => {
    if (!isObject(given)) refuseCalendar(`A day's config is an object, not ${quote(given)}.`);
    const { config, ...rest } = given;
    const cells = Object.entries(isObject(config) ? { ...rest, ...config } : given);
    const filled = cells.filter(([, value]) => value !== null);
    return { cells: Array.isArray(data) ? filled : [['day', key], ...filled] };
  });
}

function entriesIn(text: string): Entry[] {
  if (/^\s*<|^PK\p{Cc}/u.test(text))
    refuseCalendar('It is a web page or a workbook. Save the calendar as CSV.');
  return /^\s*(\{|\[\s*[{\]])/.test(text)
    ? entriesOfJson(text)
    : readSheet(text, CALENDAR_LIMITS.rows);
}

/** Undefined for a row that an editor has yet to fill. */
function readEntry(definition: Optioned, { cells, line }: Entry): [string, Puzzle] | undefined {
  const dayCell = cells.find(([name]) => isDayHeading(name));
  const others = cells.filter((cell) => cell !== dayCell);
  if (!others.length) return undefined;
  try {
    if (!dayCell) throw new Error('A puzzle has no day.');
    const day = readDay(`${dayCell[1]}`);
    if (others.length > CALENDAR_LIMITS.columns)
      throw new Error(`It has more than ${CALENDAR_LIMITS.columns} columns.`);
    const members = others.map((cell) => readCell(definition, cell, !!line));
    const names = members.map(([name]) => name);
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice) throw new Error(`A puzzle has ${twice} twice.`);
    return [day, { config: Object.fromEntries(members) as Config, line }];
  } catch (error) {
    return refuseCalendar(messageOf(error), line);
  }
}

/** Reads JSON or CSV. Throws an error that names the cause, and in a sheet the line. */
export function readCalendar(
  source: string | Uint8Array,
  definition: Optioned,
): Map<string, Puzzle> {
  const calendar = new Map<string, Puzzle>();
  for (const entry of entriesIn(decodeText(source))) {
    const [day, puzzle] = readEntry(definition, entry) ?? [];
    if (!day || !puzzle) continue;
    const { line } = calendar.get(day) ?? {};
    if (calendar.has(day))
      refuseCalendar(`${day} has a puzzle already${line ? `, in line ${line}` : ''}.`, puzzle.line);
    calendar.set(day, puzzle);
  }
  return calendar;
}
