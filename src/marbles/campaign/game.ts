import type { TemplateResult } from 'lit';
import { refuseConfig } from '../../core/errors.js';
import { identityOf, type Options } from '../../core/identity.js';
import type { Origin } from '../../core/match.js';
import type { Result, Standing } from '../../core/result.js';
import { watchFileDrops, type ConfigRequest, type Panels } from '../../shell/index.js';
import type { TileSet } from '../formats/levelset.js';
import { MarblesGame } from '../game.js';
import type { MarblesAttributes } from '../options.js';
import { DAILY_DIFFICULTY, drawLevel } from '../rules/daily.js';
import { leftOver } from '../rules/scoring.js';
import type { MarblesConfig, MarblesState } from '../rules/types.js';
import { Campaign } from './campaign.js';
import { renderLevel } from './level-name.js';
import type { LevelEntry } from './level-source.js';
import type { CampaignDialog, CampaignView } from './model.js';

/** The levels of a set, the daily level, or that of a friend's link. */
export class CampaignGame extends MarblesGame implements CampaignView {
  campaign!: Campaign;
  /** The level that the host has fixed, if the set has it. */
  #fixedLevel: number | undefined;

  constructor(
    context: CampaignView['context'],
    readonly attributes: MarblesAttributes,
  ) {
    super(context);
  }

  override get goal(): string {
    return (this.entry && this.campaign.source.lesson?.(this.state.level)) || this.text('goal');
  }

  get fixed(): Options {
    const { source, profileName } = this.campaign;
    const options = { levelset: source.id, profile: profileName.toLowerCase() };
    const own = identityOf(options, { levelset: 'built-in', profile: '' });
    return { ...own, level: this.#fixedLevel, difficulty: this.attributes.difficulty };
  }

  get entry(): LevelEntry | undefined {
    return this.#entryOf(this.context.match.origin);
  }

  get roams(): boolean {
    return !this.#fixedLevel && !this.context.occasion;
  }

  get tileSet(): TileSet {
    const { tileSet } = this.settings;
    return tileSet === 'chapter' ? (this.entry?.chapter.tileSet ?? 'stone') : tileSet;
  }

  override async prepare(): Promise<void> {
    const { level = 0 } = this.attributes;
    this.campaign = await Campaign.open(this.context, this.attributes);
    const { length } = this.campaign.levels;
    if (level > length)
      this.context.complain(`level="${level}" is ignored. The set has ${length} levels.`);
    else this.#fixedLevel = level || undefined;
  }

  config({
    seed,
    day,
    shared,
    previous,
  }: ConfigRequest<MarblesConfig>): MarblesConfig | Promise<MarblesConfig> {
    if (day) return this.#dailyConfig(seed);
    if (shared) return this.#sharedConfig(shared);
    const current = previous && this.#entryOf(previous)?.level;
    return this.configFor(this.#fixedLevel ?? current ?? this.campaign.nextOpen() ?? 1);
  }

  configFor(level: number, wished = this.settings.difficulty): MarblesConfig {
    const puzzle =
      this.campaign.source.puzzle(level) ?? refuseConfig(`The set has no level ${level}.`);
    return { level, difficulty: this.attributes.difficulty ?? wished, puzzle };
  }

  override standing({ difficulty, helped }: MarblesState): Standing | undefined {
    return difficulty === 'training' || helped ? undefined : { category: difficulty };
  }

  override counted({ id, outcome, score }: Result): void {
    const { match, occasion } = this.context;
    const { level, allowance, moves } = match.state;
    const key = this.campaign.levels[level - 1]?.key;
    if (outcome !== 'won' || !allowance || !key || occasion) return;
    const spare = leftOver(match.state) / allowance;
    this.campaign.record(id, key, { score, spare, fewestMoves: moves });
  }

  override connected(signal: AbortSignal): void {
    const { context } = this;
    if (!this.roams) return;
    watchFileDrops(context.host, signal, ([file]) => {
      void context.attempt(async () =>
        (await import('./own-levelsets.js')).openFile(context, file),
      );
    });
  }

  showDialog(name: CampaignDialog): void {
    void this.context.showDialog(async () => (await import('../dialogs/index.js'))[name](this));
  }

  async loadPanels(): Promise<Panels> {
    return (await import('../dialogs/index.js')).panels(this);
  }

  protected renderLevel(): TemplateResult {
    return renderLevel(this);
  }

  #entryOf({ practice, day, config }: Origin<MarblesConfig>): LevelEntry | undefined {
    return practice && !day ? undefined : this.campaign.levels[config.level! - 1];
  }

  /** A generated level has no `level`: it is of no set. */
  async #dailyConfig(seed: string): Promise<MarblesConfig> {
    const { src, levelset, difficulty = DAILY_DIFFICULTY } = this.attributes;
    const drawn = (src || levelset) && drawLevel(seed, this.campaign.levels.length);
    const level = this.#fixedLevel ?? drawn;
    if (level) return this.configFor(level, difficulty);
    return { difficulty, puzzle: await (await import('./daily-level.js')).dailyPuzzle(seed) };
  }

  #sharedConfig({ level, difficulty, puzzle }: MarblesConfig): MarblesConfig {
    if (this.#fixedLevel || !puzzle)
      return this.configFor(this.#fixedLevel ?? level ?? 1, difficulty);
    return { level, difficulty: this.attributes.difficulty ?? difficulty, puzzle };
  }
}
