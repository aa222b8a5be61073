import type { TemplateResult } from 'lit';
import { isObject, jsonCopy } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import type { GameRecord } from '../../core/record.js';
import type { Rating } from '../../core/rating.js';
import type { Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { GameContext, ScreenContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { GameDetail } from '../element/events.js';
import { Daily } from '../occasions/daily.js';
import { findOccasion } from '../occasions/find-occasion.js';
import type { Occasion } from '../occasions/occasion.js';
import type { SoundTable } from '../sound/notes.js';
import { carryOverGames } from '../storage/format-1/find.js';
import { saveNameAt, type Place } from '../storage/keys.js';
import { isPrompt } from '../storage/patience.js';
import type { Save } from '../storage/saves.js';
import type { Store } from '../storage/store.js';
import { renderCover } from '../view/frame.js';
import type { Showing } from '../visit/host.js';
import type { Surroundings } from '../visit/surroundings.js';
import { Autoplay } from './autoplay.js';
import { Clock } from './clock.js';
import { gameContextOf } from './context.js';
import { Dealer } from './dealer.js';
import { EndingCover } from './ending.js';
import { HostEvents } from './host-events.js';
import { messages as keeperMessages } from './messages.js';
import type { PlayHost } from './play-host.js';
import { Presenter } from './presenter.js';
import { Saving } from './saving.js';
import { Scorekeeper } from './scorekeeper.js';
import { Sitting } from './sitting.js';

/** A game in play: joins its sitting to the storage, the view and the host. */
export class Play implements PlayHost {
  readonly sitting = new Sitting(() => this.game);
  readonly context: GameContext;
  readonly game: Game;
  readonly presenter: Presenter;
  readonly ending: EndingCover;
  readonly #around: Surroundings;
  readonly #store: Store;
  #occasion: Occasion | undefined;
  #place!: Place;
  #dealer!: Dealer;
  #saving!: Saving;
  #clock!: Clock;
  #scorekeeper!: Scorekeeper;
  #isNew = false;

  constructor(
    around: Surroundings,
    store: Store,
    context: ScreenContext,
    createGame: NonNullable<Showing['game']>,
  ) {
    this.#around = around;
    this.#store = store;
    this.context = gameContextOf(context, this);
    this.game = createGame(this.context as GameContext<never, never, never, never>);
    this.presenter = new Presenter(this.context, this.game);
    this.ending = new EndingCover(this.context, async () => {
      const [late, panels] = await Promise.all([
        import('../dialogs/common.js'),
        this.game.loadPanels(),
      ]);
      return (justEnded) => late.endingPanel(this, panels, justEnded);
    });
  }

  get tag(): string {
    return this.#around.kind.tag;
  }

  get match(): Match {
    return this.sitting.match;
  }

  get result(): Result {
    return this.#scorekeeper.result;
  }

  get rating(): Rating | undefined {
    return this.#scorekeeper.rating;
  }

  /** What all events tell. */
  get detail(): GameDetail {
    const { rules, score, origin } = this.match;
    const { day } = origin;
    return { game: rules.game, score, practice: this.#scorekeeper.isPractice, ...(day && { day }) };
  }

  get occasion(): Occasion | undefined {
    return this.#occasion;
  }

  get daily(): Daily | undefined {
    return this.#occasion instanceof Daily ? this.#occasion : undefined;
  }

  get elapsed(): number {
    return this.#clock.elapsed;
  }

  get saveName(): string {
    return saveNameAt(this.#place);
  }

  get sounds(): SoundTable | undefined {
    return this.presenter.sounds;
  }

  async open(): Promise<void> {
    const { game, context } = this;
    const { host } = this.#around;
    const own = { fixed: game.fixed, usual: game.usual, seed: host.seed };
    if (game.hasOccasions) this.#occasion = await findOccasion(context, game, this.tag, own, host);
    this.#place = { ...own, ...this.#occasion?.place };
    await carryOverGames(this.#store, {
      rules: game.rules,
      place: this.#place,
      attributes: host as object,
    });
    this.#dealer = new Dealer(game, this.#occasion, host.seed);
    this.#addFollowers();
    const [save] = await Promise.all([this.#saving.read(), this.daily?.refresh()]);
    await this.#showFirst(save);
  }

  /** Comes after the first drawing, and loads what was not needed for it. Gives whether the game is new. */
  welcome(): boolean {
    void this.presenter.loadEffects();
    void this.ending.load();
    return this.#isNew;
  }

  connected(signal: AbortSignal): void {
    this.sitting.connected(signal);
  }

  updated(): void {
    this.sitting.updated();
  }

  /** Saves what is still waiting. */
  flush(): void {
    this.#clock.sync();
    this.#saving.flush();
  }

  /** Plays a move from a script. Throws if it is refused. */
  playMove(move: AnyMove): void {
    if (!isObject(move)) refuseMove('A move is an object with a type.');
    if (!this.match.paused) this.sitting.setReplay();
    this.match.play(jsonCopy(move));
  }

  /** Gives up the current game. One that has been waiting for its turn comes before a new one. */
  async start(config?: unknown, seed?: string): Promise<void> {
    const last = this.match;
    this.sitting.giveUp();
    if (!config && this.#showParked()) return;
    const next = this.#dealer.deal(last, config, seed);
    this.sitting.show(next instanceof Promise ? await next : next, 'started');
    if (this.daily) await isPrompt(this.daily.refresh());
  }

  /** Shows the game of a checked record. A bad one throws and changes nothing. */
  load(record: GameRecord): void {
    this.sitting.show(Match.fromRecord(this.game.rules, record), 'placed');
  }

  renderBanner(): TemplateResult | undefined {
    return this.#occasion?.render();
  }

  renderCover(): TemplateResult | undefined {
    const { match, text } = this.context;
    return match.paused
      ? renderCover(text('paused'), '', text('resume'), () => match.setPaused(false))
      : this.ending.render();
  }

  renderReplay(): TemplateResult | undefined {
    return this.sitting.replay?.render();
  }

  #addFollowers(): void {
    const { game, context } = this;
    const around = this.#around;
    this.#clock = new Clock(context, game);
    this.#saving = new Saving(this.#store, this.saveName, game, (match) => {
      this.sitting.show(match, 'found');
      context.voice.say(context.translator(keeperMessages)('takenUp'));
    });
    this.#scorekeeper = new Scorekeeper(this.#store, game, this.daily);
    this.sitting.addFollowers(
      this.#clock,
      this.#saving,
      this.#scorekeeper,
      this.daily ?? {},
      this.presenter,
      this.ending,
      new Autoplay(context, game),
      new HostEvents((type, extra) => around.emit(type, extra), game, this),
    );
  }

  async #showFirst(save?: Save): Promise<void> {
    const stored = save && this.#saving.matchOf(save);
    const isCurrent =
      stored && !this.daily?.isOutdated(stored) && !this.game.outdates?.(stored.origin);
    if (save?.uncounted) this.sitting.show(stored!, 'placed');
    if ((!isCurrent || save.status === 'untouched') && this.#showParked()) return;
    const first = this.daily?.firstMatch(this.game.rules);
    const found = isCurrent
      ? stored
      : first && !this.game.outdates?.(first.origin)
        ? first
        : undefined;
    this.#isNew = !found;
    this.sitting.show(found ?? (await this.#dealer.deal()), 'found');
  }

  #showParked(): boolean {
    const parked = this.#saving.takeParked();
    if (!parked) return false;
    this.sitting.show(parked, 'placed');
    this.context.voice.say(this.context.translator(keeperMessages)('parked'));
    return true;
  }
}
