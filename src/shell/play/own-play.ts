import type { TemplateResult } from 'lit';
import { refuseMove } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { GameRecord } from '../../core/record.js';
import type { Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../contract/action.js';
import type { OpenedRoom } from '../contract/room.js';
import { Daily } from '../occasions/daily.js';
import { findOccasion } from '../occasions/find-occasion.js';
import type { Occasion } from '../occasions/occasion.js';
import { carryOverGames } from '../storage/format-1/find.js';
import { saveNameAt, type Place } from '../storage/keys.js';
import { isPrompt } from '../storage/patience.js';
import type { Save } from '../storage/saves.js';
import { renderCover } from '../view/frame.js';
import { Autoplay } from './autoplay.js';
import { Dealer } from './dealer.js';
import type { PanelMaker } from './ending.js';
import { LateOnline } from './late-online.js';
import { messages as keeperMessages } from './messages.js';
import type { Online } from './play-host.js';
import { checkedMove, Play } from './play.js';
import { Saving } from './saving.js';
import { Scorekeeper } from './scorekeeper.js';

/** A game that this browser holds: it deals, saves and counts it. */
export class OwnPlay extends Play {
  readonly #online: LateOnline = new LateOnline(this, this.setting.player);
  #occasion: Occasion | undefined;
  #place!: Place;
  #dealer!: Dealer;
  #saving!: Saving;
  #scorekeeper!: Scorekeeper;
  #isNew = false;

  get result(): Result {
    return this.#scorekeeper.result;
  }

  get rating(): Rating | undefined {
    return this.#scorekeeper.rating;
  }

  get occasion(): Occasion | undefined {
    return this.#occasion;
  }

  get daily(): Daily | undefined {
    return this.#occasion instanceof Daily ? this.#occasion : undefined;
  }

  get online(): Online | undefined {
    return this.#online.part;
  }

  get saveName(): string {
    return saveNameAt(this.#place);
  }

  get actions(): Action[] {
    return [...this.game.actions, ...(this.online?.actions ?? [])];
  }

  get isCovered(): boolean {
    return this.match.paused;
  }

  protected get isPractice(): boolean {
    return this.#scorekeeper.isPractice;
  }

  async open(): Promise<void> {
    const { game, context } = this;
    const { around, store } = this.setting;
    const { host } = around;
    const own = { fixed: game.fixed, usual: game.usual, seed: host.seed };
    if (game.hasOccasions) this.#occasion = await findOccasion(context, game, this.tag, own, host);
    this.#place = { ...own, ...this.#occasion?.place };
    await carryOverGames(store, {
      rules: game.rules,
      place: this.#place,
      attributes: host as object,
    });
    this.#dealer = new Dealer(game, this.#occasion, host.seed);
    this.#addKeepers();
    const [save] = await Promise.all([this.#saving.read(), this.daily?.refresh()]);
    await this.#showFirst(save);
  }

  override welcome(): boolean {
    super.welcome();
    this.#online.loadIfWanted();
    return this.#isNew;
  }

  flush(): void {
    this.clock.sync();
    this.#saving.flush();
  }

  playMove(wanted: AnyMove): void {
    const move = checkedMove(wanted);
    if (!this.match.paused) this.sitting.setReplay();
    this.match.play(move);
  }

  async send(move: AnyMove): Promise<void> {
    this.playMove(move);
    await this.setting.store.saved;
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

  load(record: GameRecord): void {
    this.sitting.show(Match.fromRecord(this.game.rules, record), 'placed');
  }

  async openRoom(): Promise<OpenedRoom> {
    return (await this.#online.load()).openRoom();
  }

  async startRoom(): Promise<void> {
    refuseMove('The element is in no room. Call openRoom first.');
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

  protected async loadEnding(): Promise<PanelMaker> {
    const [late, panels] = await Promise.all([
      import('../dialogs/common.js'),
      this.game.loadPanels(),
    ]);
    return (justEnded) => late.endingPanel(this, panels, justEnded);
  }

  #addKeepers(): void {
    const { game, context } = this;
    const { store } = this.setting;
    this.#saving = new Saving(store, this.saveName, game, (match) => {
      this.sitting.show(match, 'found');
      context.voice.say(context.translator(keeperMessages)('takenUp'));
    });
    this.#scorekeeper = new Scorekeeper(store, game, this.daily);
    this.addFollowers(
      [this.#saving, this.#scorekeeper, this.daily ?? {}],
      [new Autoplay(context, game), this.#online],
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
