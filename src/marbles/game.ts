import { html, type TemplateResult } from 'lit';
import { Random } from '../core/random.js';
import type { Action } from '../shell/actions.js';
import { pauseAction, startAfterAsking, undoAction } from '../shell/common-actions.js';
import type { Panels } from '../shell/dialogs/panels.js';
import { watchFileDrops } from '../shell/file-drop.js';
import { Game, type Change, type ConfigRequest } from '../shell/game.js';
import { animate } from '../shell/motion.js';
import type { SoundTable } from '../shell/sound/notes.js';
import type { Standing } from '../shell/statistics.js';
import { icons } from '../shell/view/icons.js';
import { Campaign } from './campaign.js';
import type { MarblesBoard } from './element.js';
import type { TileSet } from './formats/levelset.js';
import type { LevelEntry } from './level-source.js';
import { messages } from './messages.js';
import { puzzleRules } from './rules/puzzle-rules.js';
import { leftOver } from './rules/scoring.js';
import type { Difficulty, MarblesConfig, MarblesMove, MarblesState } from './rules/types.js';
import { renderBoard } from './view/board.js';
import { Controls } from './view/controls.js';
import { Glide } from './view/glide.js';
import { marblesIcons } from './view/icons.js';
import { renderPanel } from './view/panel.js';
import { styles } from './view/styles.js';
import { renderGrain } from './view/tiles.js';

export interface MarblesSettings {
  difficulty: Difficulty;
  /** `chapter` leaves the choice to the levelset. */
  tileSet: TileSet | 'chapter';
  dimming: boolean;
}

type MarblesDialog = 'levelsDialog' | 'profilesDialog' | 'levelsetsDialog';

export class MarblesGame extends Game<MarblesConfig, MarblesState, MarblesMove, MarblesSettings> {
  readonly rules = puzzleRules;
  readonly styles = styles;
  readonly text = this.shell.translator(messages);
  readonly controls = new Controls(this);
  campaign!: Campaign;
  /** The level that the host has fixed, if the set has it. */
  fixedLevel: number | undefined;
  /** Whether the level that has just been solved had paid this profile before. */
  paidBefore = false;
  readonly #glide = new Glide(this);

  constructor(
    shell: MarblesGame['shell'],
    readonly element: MarblesBoard,
  ) {
    super(shell);
  }

  get title(): string {
    return this.text('title');
  }

  get goal(): string {
    return (this.entry && this.campaign.source.lesson?.(this.state.level)) || this.text('goal');
  }

  get slot(): unknown {
    const { source, profileName } = this.campaign;
    return [source.id, profileName.toLowerCase(), this.fixedLevel, this.element.difficulty];
  }

  get defaults(): MarblesSettings {
    return { difficulty: 'normal', tileSet: 'chapter', dimming: true };
  }

  /** The current level's place in the set. A loaded record or a link may bring one from elsewhere. */
  get entry(): LevelEntry | undefined {
    const { practice, day } = this.shell.session.origin;
    return practice && !day ? undefined : this.campaign.levels[this.state.level - 1];
  }

  /** Whether the player picks the levels. */
  get roams(): boolean {
    return !this.fixedLevel && !this.shell.occasion;
  }

  get tileSet(): TileSet {
    const { tileSet } = this.settings;
    return tileSet === 'chapter' ? (this.entry?.chapter.tileSet ?? 'stone') : tileSet;
  }

  override get timed(): boolean {
    return this.state.timed && this.state.allowance !== null;
  }

  /** A friend does not have the player's own file, so the link carries the level itself. */
  override get sharedConfig(): MarblesConfig {
    const { puzzle, ...config } = this.shell.session.origin.config as MarblesConfig;
    return this.entry && !this.campaign.source.id.startsWith('file:')
      ? config
      : { ...config, puzzle };
  }

  get actions(): Action[] {
    const { shell, text, roams } = this;
    const opener = (id: 'levels' | 'profiles' | 'levelsets', keys?: string[]): Action => ({
      id,
      label: text(id),
      icon: marblesIcons[id],
      keys,
      anytime: true,
      run: () => this.showDialog(`${id}Dialog`),
    });
    const restart: Action = {
      id: 'restart',
      label: text('restart'),
      icon: icons.restart,
      keys: ['r'],
      place: 'toolbar',
      anytime: true,
      run: () => void startAfterAsking(shell),
    };
    return [
      undoAction(shell, [' ']),
      restart,
      pauseAction(shell),
      ...this.controls.actions,
      ...(roams ? [opener('levels', ['l']), opener('profiles'), opener('levelsets')] : []),
    ];
  }

  override async prepare(): Promise<void> {
    const { level, daily } = this.element;
    this.campaign = await Campaign.open(this.shell, this.element, !!(level || daily));
    const { length } = this.campaign.levels;
    if (level && level > length) {
      this.element.optionChanged(
        false,
        `level="${level}" is ignored. The set has ${length} levels.`,
      );
    } else {
      this.fixedLevel = level;
    }
  }

  config({ seed, day, shared }: ConfigRequest): MarblesConfig | Promise<MarblesConfig> {
    const { levels } = this.campaign;
    const wished: MarblesConfig = shared ?? {};
    if (wished.puzzle && !this.fixedLevel) {
      const difficulty = this.element.difficulty ?? wished.difficulty;
      return { level: wished.level, difficulty, puzzle: wished.puzzle };
    }
    const current = this.shell.session && this.entry?.level;
    const level = day ? Random.from(seed).between(1, levels.length) : (wished.level ?? current);
    return this.configFor(
      this.fixedLevel ?? level ?? this.campaign.nextOpen() ?? 1,
      day ? 'normal' : wished.difficulty,
    );
  }

  configFor(
    level: number,
    wished = this.settings.difficulty,
  ): MarblesConfig | Promise<MarblesConfig> {
    const difficulty = this.element.difficulty ?? wished;
    const puzzle = this.campaign.source.puzzle(level);
    return puzzle instanceof Promise
      ? puzzle.then((loaded) => ({ level, difficulty, puzzle: loaded }))
      : { level, difficulty, puzzle };
  }

  render(): TemplateResult {
    return html`<div class="marbles" data-tiles=${this.tileSet}>
      ${renderGrain(this.tileSet)}${renderPanel(this)}${renderBoard(this)}
    </div>`;
  }

  override connected(signal: AbortSignal): void {
    if (!this.roams) return;
    watchFileDrops(this.element, signal, ([file]) => {
      void this.shell.attempt(async () =>
        (await import('./own-levelsets.js')).openFile(this, file),
      );
    });
  }

  override reset(): void {
    this.controls.reset();
    this.#glide.finish();
    if (this.settings.dimming && !this.shell.replay) {
      animate(this.shell, this.shell.root.querySelector('.map'), { opacity: [0, 1] }, 350);
    }
  }

  override changed(change: Change<MarblesState, MarblesMove>): void {
    const index = this.#glide.follow(change);
    if (index >= 0) this.controls.follow(change, index);
  }

  override updated(): void {
    this.#glide.start();
  }

  override scoreReason(): string {
    return 'level-solved';
  }

  standing(): Standing | undefined {
    const { difficulty, helped } = this.state;
    return difficulty === 'training' || helped ? undefined : { category: difficulty };
  }

  override bookkeeping(): ReturnType<Game['bookkeeping']> {
    const { state, entry, campaign, shell } = this;
    if (state.outcome !== 'won' || !state.allowance || !entry || shell.occasion) return undefined;
    this.paidBefore = !!campaign.solved[entry.key]?.score;
    const spare = leftOver(state) / state.allowance;
    return campaign.record(entry.key, {
      score: shell.session.score,
      spare,
      fewestMoves: state.moves,
    });
  }

  showDialog(name: MarblesDialog): void {
    void this.shell.showDialog(async () => (await import('./dialogs/index.js'))[name](this));
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./dialogs/index.js')).panels(this);
  }

  loadSounds(): Promise<{ sounds: SoundTable }> {
    return import('./sounds.js');
  }
}
