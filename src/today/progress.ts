import { CATALOGUE, type CatalogueEntry } from '../catalogue.js';
import {
  addDays,
  dayAt,
  DAYS_ON_OFFER,
  isDiskRefused,
  readDailies,
  watchDailies,
  watchMidnight,
  type DailyHistory,
  type GameDetails,
  type PlayerAttributes,
} from '../shell/index.js';

export type DayResult = DailyHistory['days'][string];
type GameHistory = Pick<DailyHistory, 'days' | 'streak' | 'unfinished'>;

export interface ProgressOptions extends PlayerAttributes {
  daily: boolean | string;
  seed: string | undefined;
  persist: boolean;
}

/** A card stands for all histories that differ only in options which make no other game. */
function isOfCard({ game, options }: DailyHistory): boolean {
  const ignored = CATALOGUE.find(({ name }) => name === game)?.ignored;
  return Object.keys(options).every((name) => ignored?.includes(name));
}

function united(one: GameHistory, other: GameHistory = one): GameHistory {
  return {
    days: { ...one.days, ...other.days },
    streak: Math.max(one.streak, other.streak),
    unfinished: [...(one.unfinished ?? []), ...(other.unfinished ?? [])].sort(),
  };
}

/** What one player has done in one series of daily games. */
export class Progress {
  /** Settles when what is stored has first been read. */
  readonly ready: Promise<void>;
  /** Whether that has happened. Until then, a game that looks new may not be. */
  isKnown = false;
  readonly #options: ProgressOptions;
  readonly #timeZone: string | undefined;
  readonly #changed: () => void;
  #histories: Record<string, GameHistory | undefined> = {};
  #readings = 0;

  constructor(options: ProgressOptions, signal: AbortSignal, changed: () => void) {
    this.#options = options;
    this.#timeZone = typeof options.daily === 'string' ? options.daily : undefined;
    this.#changed = changed;
    watchDailies(signal, () => void this.refresh());
    watchMidnight(signal, this.#timeZone, () => void this.refresh());
    this.ready = this.refresh();
  }

  get today(): string {
    return dayAt(Date.now(), this.#timeZone);
  }

  get #isStored(): boolean {
    return this.#options.persist && !isDiskRefused();
  }

  resultOf({ name }: CatalogueEntry, day: string): DayResult | undefined {
    return this.#histories[name]?.days[day];
  }

  isUnderway({ name }: CatalogueEntry, day: string): boolean {
    return !!this.#histories[name]?.unfinished?.includes(day);
  }

  /** The latest of the last few days whose game was left under way. */
  leftUnfinished({ name }: CatalogueEntry): string | undefined {
    const [first, { today }] = [addDays(this.today, -DAYS_ON_OFFER), this];
    return this.#histories[name]?.unfinished?.findLast((day) => day >= first && day < today);
  }

  streakOf({ name }: CatalogueEntry): number {
    return this.#histories[name]?.streak ?? 0;
  }

  playedOn(games: CatalogueEntry[], day: string): CatalogueEntry[] {
    return games.filter((game) => this.resultOf(game, day));
  }

  /** A page that stores nothing, or may not, still shows its results until it is left. */
  note({ name }: CatalogueEntry, ending: GameDetails['game-end']): void {
    const { day, practice, outcome, score, stars, helped, streak = 0 } = ending;
    if (this.#isStored || practice || !day) return;
    const days = {
      [day]: { outcome, score, stars, helped } as DayResult,
      ...this.#histories[name]?.days,
    };
    this.#histories[name] = { days, streak };
    this.#changed();
  }

  async refresh(): Promise<void> {
    const reading = ++this.#readings;
    const stored = this.#options.persist && (await this.#read());
    if (stored && this.#isStored && reading === this.#readings) this.#histories = stored;
    this.isKnown = true;
    this.#changed();
  }

  async #read(): Promise<Record<string, GameHistory>> {
    const { seed = '' } = this.#options;
    const histories = await readDailies({ ...this.#options, timeZone: this.#timeZone });
    const isShown = (history: DailyHistory): boolean =>
      history.series === seed.toLowerCase() && isOfCard(history);
    const shown: Record<string, GameHistory> = {};
    for (const history of histories.filter(isShown))
      shown[history.game] = united(history, shown[history.game]);
    return shown;
  }
}
