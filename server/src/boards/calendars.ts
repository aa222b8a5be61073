import {
  allManifests,
  CALENDAR_LIMITS,
  download,
  manifestNamed,
  type BoardName,
  type CalendarUse,
  type Row,
} from 'parlour-elements/referee';
import { Refused } from '../refusal.js';
import { logWarning, type Log, type Settings } from '../settings.js';
import { Batches } from '../work/batches.js';

const FRESH_MS = 60_000;
/** Anyone can send a result that makes the server look for an edit. */
const READING_GAP_MS = 1000;

export type CalendarDay = Omit<BoardName, 'options'>;
type Rows = Map<string, Row>;

/** The server's copy of an editor's file. */
class Calendar {
  readonly #readings = new Batches<void, Rows>(
    (askers) => this.#read().then((rows) => askers.map(() => rows)),
    () => READING_GAP_MS,
  );
  #copy: { bytes: Uint8Array; rows: Rows; readAt: number } | undefined;

  constructor(
    readonly url: string,
    readonly use: CalendarUse,
    readonly log: Log,
  ) {}

  get recentRows(): Rows | undefined {
    const { rows, readAt = 0 } = this.#copy ?? {};
    return performance.now() - readAt < FRESH_MS ? rows : undefined;
  }

  readAnew(): Promise<Rows> {
    return this.#readings.add();
  }

  async #read(): Promise<Rows> {
    try {
      const [old, bytes] = [this.#copy, await download(this.url, CALENDAR_LIMITS.bytes)];
      const rows = old && !Buffer.compare(old.bytes, bytes) ? old.rows : await this.use.read(bytes);
      this.#copy = { bytes, rows, readAt: performance.now() };
      return rows;
    } catch (error) {
      // The address may be a private one, so only the owner learns the cause.
      const cause = (error as Error).message.replace(this.url, 'It');
      logWarning(this.log, `The calendar ${this.url.split('?')[0]} cannot be read. ${cause}`);
      throw new Refused(
        422,
        'no-calendar',
        'The server cannot read the calendar. Its log says why.',
      );
    }
  }
}

/** The calendars that the owner or a game's author has named. A player can name none. */
export class Calendars {
  /** By `game`, or by `game/series`. */
  readonly #named = new Map<string, Calendar>();

  /** Throws for a game that takes no calendar. */
  static async of({ puzzles, log }: Settings): Promise<Calendars> {
    const calendars = new Calendars();
    for (const { name, calendar } of await allManifests()) {
      if (calendar?.url && URL.canParse(calendar.url))
        calendars.#named.set(name, new Calendar(calendar.url, calendar, log));
    }
    for (const [key, url] of Object.entries(puzzles)) {
      const [game, ...series] = key.toLowerCase().split('/');
      const { name, title, calendar } = await manifestNamed(game);
      if (!calendar) throw new Error(`Bad puzzles: ${title} takes no calendar.`);
      calendars.#named.set([name, ...series].join('/'), new Calendar(url, calendar, log));
    }
    return calendars;
  }

  /** A result that does not fit the server's copy may fit a newer file. */
  async judge<Verdict>(
    { game, series, day }: CalendarDay,
    judgeBy: (row: Row) => Promise<Verdict>,
  ): Promise<Verdict> {
    const calendar = this.#named.get(`${game}/${series}`) ?? this.#named.get(game);
    if (!calendar)
      throw new Refused(422, 'no-calendar', `Start the server with --puzzles ${game}=URL.`);
    const judgeIn = (rows: Rows): Promise<Verdict> => judgeBy({ config: rows.get(day)?.config });
    const judgeAnew = async (): Promise<Verdict> => judgeIn(await calendar.readAnew());
    const { recentRows } = calendar;
    if (!recentRows) return judgeAnew();
    return judgeIn(recentRows).catch((error: Refused) => {
      if (!/^(not-daily|bad-)/.test(error.code)) throw error;
      return judgeAnew();
    });
  }
}
