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
import type { MarblesConfig, MarblesState } from '../rules/types.js';
import { Campaign } from './campaign.js';
import { renderLevel } from './level-name.js';
import type { LevelEntry } from './level-source.js';
import type { CampaignDialog, CampaignView } from './model.js';
import { solutionOf } from './progress.js';
import type { Seating } from '../../core/seating.js';

/** The levels of a set, the daily level, or that of a friend's link. */
export class CampaignGame extends MarblesGame implements CampaignView {
  campaign!: Campaign;
  /** The level that the host has fixed, if the set has it. */
  #fixedLevel: number | undefined;
  #variant: string | undefined;

  constructor(
    context: CampaignView['context'],
    readonly attributes: MarblesAttributes,
  ) {
    super(context);
  }

  override get goal(): string {
    const { entry } = this;
    return (entry && this.campaign.source.lesson?.(entry.level)) || this.text('goal');
  }

  override get fixed(): Options {
    const { source, profileName } = this.campaign;
    const options = { levelset: source.id, profile: profileName.toLowerCase() };
    const own = identityOf(options, { levelset: 'built-in', profile: '' });
    return { ...own, level: this.#fixedLevel, difficulty: this.attributes.difficulty };
  }

  override get variant(): string | undefined {
    return this.#variant;
  }

  get entry(): LevelEntry | undefined {
    return this.campaign.entryOf(this.context.match.origin.config);
  }

  override get levelNumber(): number {
    return this.entry?.level ?? this.state.level;
  }

  get roams(): boolean {
    return !this.#fixedLevel && !this.context.occasion;
  }

  get tileSet(): TileSet {
    const { tileSet } = this.settings;
    return tileSet === 'chapter' ? (this.entry?.chapter.tileSet ?? 'stone') : tileSet;
  }

  override async prepare(): Promise<void> {
    const { level = 0, daily, src, levelset } = this.attributes;
    this.campaign = await Campaign.open(this.context, this.attributes);
    if (daily && (src || levelset)) {
      const { variantOf } = await import('./daily-set.js');
      this.#variant = await variantOf(this.context.store, this.campaign.source);
    }
    const { length } = this.campaign.levels;
    if (level > length)
      this.context.complain(`level="${level}" is ignored. The set has ${length} levels.`);
    else this.#fixedLevel = level || undefined;
  }

  config(request: ConfigRequest<MarblesConfig>): MarblesConfig | Promise<MarblesConfig> {
    const { seed, day, shared, previous } = request;
    if (previous?.seed === seed && this.#isHelpedRetry) return { ...previous.config, helped: true };
    if (day) return this.#dailyConfig(seed);
    if (shared) return this.#sharedConfig(shared);
    const current = previous && !previous.practice ? this.entry?.level : undefined;
    return this.configFor(this.#fixedLevel ?? current ?? this.campaign.nextOpen() ?? 1);
  }

  /** A record or a link may bring its level along. Any other must be the set's. */
  override outdates({ config, day, practice }: Origin<MarblesConfig>): boolean {
    const isBrought = !day && (practice || this.context.occasion);
    if (isBrought || !config.level) return false;
    const entry = this.campaign.entryOf(config);
    const fixed = this.campaign.levels[this.#fixedLevel! - 1];
    return !entry || (!!fixed && fixed.key !== entry.key);
  }

  configFor(level: number, wished = this.settings.difficulty): MarblesConfig {
    const puzzle =
      this.campaign.source.puzzle(level) ?? refuseConfig(`The set has no level ${level}.`);
    return { level, difficulty: this.attributes.difficulty ?? wished, puzzle };
  }

  override standing({ difficulty }: MarblesState): Standing {
    return { category: difficulty };
  }

  override counted({ id, outcome }: Result): void {
    const { entry, context } = this;
    const { state } = context.match;
    if (outcome === 'won' && state.allowance && entry && !context.occasion) {
      this.campaign.record(id, entry, solutionOf(state));
    }
  }

  override connected(signal: AbortSignal): void {
    const { context } = this;
    if (!this.roams) return;
    watchFileDrops(context.host, signal, ([file]) => {
      void context.attempt(async () => (await import('./own-levelsets.js')).openFile(this, file));
    });
  }

  showDialog(name: CampaignDialog): void {
    void this.context.showDialog(async () => (await import('../dialogs/index.js'))[name](this));
  }

  override loadContest(): Promise<{ seating: Seating }> {
    return import('../rules/contest.js');
  }

  async loadPanels(): Promise<Panels> {
    return (await import('../dialogs/index.js')).panels(this);
  }

  protected renderLevel(): TemplateResult {
    return renderLevel(this);
  }

  /** Where results are compared, starting again does not take back what a hint has told. */
  get #isHelpedRetry(): boolean {
    const { occasion, match } = this.context;
    return !!occasion && match.state.helped && match.outcome !== 'won';
  }

  /** A generated level has no `level`: it is of no set. */
  async #dailyConfig(seed: string): Promise<MarblesConfig> {
    const { src, levelset, difficulty = DAILY_DIFFICULTY } = this.attributes;
    const drawn = (src || levelset) && drawLevel(seed, this.campaign.levels.length);
    const level = this.#fixedLevel ?? drawn;
    if (level) return this.configFor(level, difficulty);
    return { difficulty, puzzle: await (await import('./daily-level.js')).dailyPuzzle(seed) };
  }

  /** A link that has no level of its own means the page's set, never a file of the player's. */
  #sharedConfig({ level, difficulty, puzzle }: MarblesConfig): MarblesConfig {
    if (this.#fixedLevel) return this.configFor(this.#fixedLevel, difficulty);
    if (!puzzle && !this.campaign.file) return this.configFor(level ?? 1, difficulty);
    return { level, difficulty: this.attributes.difficulty ?? difficulty, puzzle };
  }
}
