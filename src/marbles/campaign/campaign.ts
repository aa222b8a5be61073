import type { GameStore, ScreenContext } from '../../shell/index.js';
import type { MarblesAttributes } from '../options.js';
import { builtInSource } from './built-in-source.js';
import { levelsOf, type LevelEntry, type LevelSource } from './level-source.js';
import {
  firstProfiles,
  lightOf,
  solvedBy,
  type Light,
  type Profiles,
  type Solution,
  type Solved,
  type Solvings,
} from './progress.js';

async function openSource(
  context: ScreenContext,
  { levelset, src }: MarblesAttributes,
  file?: string,
): Promise<LevelSource> {
  const own = file === undefined ? undefined : await context.store.read<string>(`levelset-${file}`);
  if (!own && !levelset && !src) return builtInSource(context);
  const { fileSource, urlSource } = await import('./file-source.js');
  if (own) return fileSource(context, `file:${file}`, own);
  return levelset ? fileSource(context, 'property', levelset) : urlSource(context, src!);
}

/** A levelset, and how far the current profile has come in it. */
export class Campaign {
  readonly levels: LevelEntry[];
  readonly #store: GameStore;
  #solvings: Solvings = {};
  #solved: Solved = {};

  private constructor(
    store: GameStore,
    readonly source: LevelSource,
    readonly profileName: string,
    /** The player's own file, if they have chosen one. */
    readonly file: string | undefined,
  ) {
    this.#store = store;
    this.levels = levelsOf(source);
  }

  /** Where the host fixes the level or has a daily one, the player's own choice of a file does not apply. */
  static async open(context: ScreenContext, attributes: MarblesAttributes): Promise<Campaign> {
    const { store } = context;
    const { current, file } = (await store.read<Profiles>('profiles')) ?? firstProfiles();
    const isHostsSet = attributes.level || attributes.daily;
    const source = await openSource(context, attributes, isHostsSet ? undefined : file);
    const campaign = new Campaign(store, source, attributes.profile ?? current, file);
    await campaign.refresh();
    return campaign;
  }

  get solvings(): Solvings {
    return this.#solvings;
  }

  get solved(): Solved {
    return this.#solved;
  }

  async refresh(): Promise<void> {
    this.#know((await this.#store.read<Solvings>('solutions')) ?? {});
  }

  /** Enters a solved level, if that adds anything. */
  record(matchId: string, level: string, solution: Solution): void {
    const known = this.#solved[level];
    const paysFirst = solution.score > 0 && !known?.score;
    if (known && !paysFirst && known.fewestMoves <= solution.fewestMoves) return;
    const place = { profile: this.profileName, levelset: this.source.id, level };
    const added = { [matchId]: { ...place, date: Date.now(), ...solution } };
    this.#store.patch('solutions', added);
    this.#know({ ...this.#solvings, ...added });
  }

  /** Whether another match has had the points for a level. */
  wasPaidBefore(matchId: string, level: string): boolean {
    const { [matchId]: _own, ...others } = this.#solvings;
    return !!solvedBy(others, this.profileName, this.source.id)[level]?.score;
  }

  light(entry: LevelEntry): Light {
    return lightOf(entry, this.levels, this.#solved);
  }

  /** The next level that is open and unsolved, going round from `level`. */
  nextOpen(level = 0): number | undefined {
    const open = this.levels.filter((entry) => this.light(entry) === 'open');
    return (open.find((entry) => entry.level > level) ?? open[0])?.level;
  }

  #know(solvings: Solvings): void {
    this.#solvings = solvings;
    this.#solved = solvedBy(solvings, this.profileName, this.source.id);
  }
}
