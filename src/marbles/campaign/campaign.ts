import type { GameStore, ScreenContext } from '../../shell/index.js';
import type { MarblesAttributes } from '../options.js';
import type { MarblesConfig } from '../rules/types.js';
import { builtInSource } from './built-in-source.js';
import { chosenFile } from './file-choice.js';
import { contentOf, levelsOf, type LevelEntry, type LevelSource } from './level-source.js';
import {
  beats,
  profilesFrom,
  lightOf,
  solvedBy,
  type BestSolution,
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
  readonly #entries = new WeakMap<MarblesConfig, LevelEntry | undefined>();
  #solvings: Solvings = {};
  #solved: Solved = {};

  private constructor(
    store: GameStore,
    readonly source: LevelSource,
    readonly profileName: string,
  ) {
    this.#store = store;
    this.levels = levelsOf(source);
  }

  static async open(context: ScreenContext, attributes: MarblesAttributes): Promise<Campaign> {
    const { store } = context;
    const { current, file } = profilesFrom(await store.read<Profiles>('profiles'));
    const source = await openSource(
      context,
      attributes,
      chosenFile(context.host, attributes, file),
    );
    const campaign = new Campaign(store, source, attributes.profile ?? current);
    await campaign.refresh();
    return campaign;
  }

  /** The name of the player's own file, if that is the set. */
  get file(): string | undefined {
    return /^file:(.*)/s.exec(this.source.id)?.[1];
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

  /** Finds a game's level by its content: the file may have changed since the game began. */
  entryOf(config: MarblesConfig): LevelEntry | undefined {
    if (!this.#entries.has(config)) {
      const content = config.level && contentOf(config.puzzle!);
      const candidates = content ? [this.levels[config.level! - 1], ...this.levels] : [];
      this.#entries.set(
        config,
        candidates.find((entry) => entry && contentOf(entry.puzzle) === content),
      );
    }
    return this.#entries.get(config);
  }

  /** Enters a solved level, if that adds anything. */
  record(matchId: string, { key, puzzle }: LevelEntry, solution: Solution): void {
    const known = this.#solved[key];
    if (known && !(known.score ? beats(solution, known, puzzle.timed) : solution.score)) return;
    const { id: levelset, provenance } = this.source;
    const place = { profile: this.profileName, levelset, level: key, provenance };
    const added = { [matchId]: { ...place, date: Date.now(), ...solution } };
    this.#store.patch('solutions', added);
    this.#know({ ...this.#solvings, ...added });
  }

  /** The best of a level's other matches, if one of them has had its points. */
  bestBesides(matchId: string, { key }: LevelEntry): BestSolution | undefined {
    const { [matchId]: _own, ...others } = this.#solvings;
    const best = solvedBy(others, this.profileName, this.source)[key];
    return best?.score ? best : undefined;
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
    this.#solved = solvedBy(solvings, this.profileName, this.source);
  }
}
