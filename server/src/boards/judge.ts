import {
  calendarOfRecord,
  dayOfRecord,
  DAYS_OF_GRACE,
  judgeDaily,
  type BeforeCostly,
  type DailyVerdict,
  type Row,
} from 'parlour-elements/referee';
import type { GameRecord } from 'parlour-elements/rules';
import { z } from 'zod';
import { HOUR_MS, LIMITS } from '../limits.js';
import { readJson } from '../json.js';
import { Refused } from '../refusal.js';
import type { CalendarDay } from './calendars.js';

export const NO_CONTROLS = /^[^\p{Cc}\p{Cs}]*$/u;

const entry = z.object({ name: z.string().max(LIMITS.otherBytes).optional(), record: z.unknown() });

/** A day begins first at UTC+14, and ends last at UTC−12. */
const HOURS_AHEAD = { first: 14, last: -12 };

function dayAhead(hours: number): string {
  return new Date(Date.now() + hours * HOUR_MS).toISOString().slice(0, 10);
}

function checkDay(day: string): void {
  if (day > dayAhead(HOURS_AHEAD.first)) {
    throw new Refused(422, 'future-day', `The game of ${day} is not out yet.`);
  }
  if (day < dayAhead(HOURS_AHEAD.last - 24 * DAYS_OF_GRACE)) {
    throw new Refused(422, 'closed-day', `The board of ${day} is closed.`);
  }
}

function checkLength(what: string, { length }: string, most: number): void {
  if (length <= most) return;
  throw new Refused(422, 'bad-record', `A ranked game's ${what} may have ${most} characters.`);
}

export interface Entry {
  body: string;
  row?: Row;
}

export interface Judged {
  name?: string;
  verdict: DailyVerdict;
}

export type Judgement = Judged | { needs: CalendarDay };

/** Runs in a worker, and so does the parsing of the body. Without a `row`, it says if it needs one. */
export async function judgeEntry(
  { body, row }: Entry,
  beforeCostly: BeforeCostly,
): Promise<Judgement> {
  const { name, record } = readJson(body, entry);
  const { day, series } = dayOfRecord(record);
  checkDay(day);
  checkLength('series', series, LIMITS.seriesLength);
  if (!NO_CONTROLS.test(series))
    throw new Refused(422, 'bad-record', "A ranked game's series may have no control characters.");
  const game = !row && (await calendarOfRecord(record as GameRecord));
  if (game) return { needs: { game, day, series } };
  const verdict = await judgeDaily(record as GameRecord, beforeCostly, row);
  checkLength('options', verdict.board.options, LIMITS.optionsLength);
  return { name, verdict };
}
