import { html, type TemplateResult } from 'lit';
import type { Rating } from '../../core/rating.js';
import type { Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../contract/action.js';
import { Daily } from '../occasions/daily.js';
import { findOccasion, type OccasionAttributes } from '../occasions/find-occasion.js';
import { carryOverGames } from '../storage/earlier-formats.js';
import { saveNameAt } from '../storage/keys.js';
import { isPrompt } from '../storage/patience.js';
import type { Save } from '../storage/saves.js';
import { messageTable } from '../text/translation.js';
import { renderCover } from '../view/frame.js';
import { Autoplay } from './autoplay.js';
import { Dealer } from './dealer.js';
import type { PanelMaker } from './ending.js';
import type { MatchSource, Play } from './play.js';
import { Saving } from './saving.js';
import { Scorekeeper } from './scorekeeper.js';
import { carryOverPlace } from '../storage/former-places.js';
import type { Origin } from '../../core/match.js';

export const messages = messageTable('keeper', {
  takenUp: 'This game went on elsewhere. You continue from there.',
  parked: 'Here is a game that you had left unfinished.',
});

/** Games that this browser deals, saves and counts. */
export class LocalSource implements MatchSource {
  readonly #play: Play;
  readonly #attributes: OccasionAttributes;
  #dealer!: Dealer;
  #saving!: Saving;
  #scorekeeper!: Scorekeeper;

  constructor(play: Play, attributes: OccasionAttributes) {
    this.#play = play;
    this.#attributes = attributes;
  }

  get result(): Result {
    return this.#scorekeeper.result;
  }

  get rating(): Rating | undefined {
    return this.#scorekeeper.rating;
  }

  get isPractice(): boolean {
    return this.#scorekeeper.isPractice;
  }

  get actions(): Action[] {
    const { game, addition } = this.#play;
    return [...game.actions, ...(addition?.actions ?? [])];
  }

  get isCovered(): boolean {
    return this.#play.match.paused;
  }

  async open(): Promise<boolean> {
    const [play, attributes] = [this.#play, this.#attributes];
    const { game, context, tag } = play;
    const own = {
      fixed: game.fixed,
      usual: game.usual,
      variant: game.variant,
      seed: attributes.seed,
    };
    if (game.hasOccasions) play.occasion = await findOccasion(context, game, tag, own, attributes);
    if (play.occasion instanceof Daily) play.daily = play.occasion;
    const place = { ...own, ...play.occasion?.place };
    play.saveName = saveNameAt(place);
    await carryOverGames(context.store, {
      rules: game.rules,
      place,
      attributes: attributes as object,
    });
    const fits = (origin: Origin): boolean => !game.outdates?.(origin);
    if (place.daily || place.variant)
      await context.store.transact((documents) => carryOverPlace(documents, place, fits));
    this.#dealer = new Dealer(game, play.occasion, attributes.seed);
    this.#subscribe();
    const [save] = await Promise.all([this.#saving.read(), play.daily?.refresh()]);
    return this.#showFirst(save);
  }

  /** Gives up the current game, unless a new day's follows. One that has been waiting for its turn comes before a new one. */
  async start(config?: unknown, seed?: string): Promise<void> {
    const play = this.#play;
    const last = play.match;
    if (this.#saving.covered) return play.show(this.#saving.covered, 'placed');
    if (play.daily?.movesOn) return play.daily.open();
    play.giveUp();
    if (!config && this.#showParked()) return;
    const next = this.#dealer.deal(last, config, seed);
    play.show(next instanceof Promise ? await next : next, 'started');
    if (play.daily) await isPrompt(play.daily.refresh());
  }

  playNow(move: AnyMove): void {
    const play = this.#play;
    if (!play.match.paused) play.setReplay();
    play.match.play(move);
  }

  async send(move: AnyMove): Promise<void> {
    this.playNow(move);
    await this.#play.context.store.saved;
  }

  renderBanner(): TemplateResult {
    const { occasion, addition } = this.#play;
    return html`${addition?.renderQuestion()}${occasion?.render()}`;
  }

  renderCover(): TemplateResult | undefined {
    const { match, text } = this.#play.context;
    return match.paused
      ? renderCover(text('paused'), '', text('resume'), () => match.setPaused(false))
      : this.#play.ending.render();
  }

  async loadEnding(): Promise<PanelMaker> {
    const play = this.#play;
    const [late, panels] = await Promise.all([
      import('../dialogs/common.js'),
      play.game.loadPanels(),
    ]);
    return (justEnded) => late.endingPanel(play, panels, justEnded);
  }

  #subscribe(): void {
    const play = this.#play;
    const { game, context, daily } = play;
    this.#saving = new Saving(context.store, play.saveName, game, (match) => {
      play.show(match, 'found');
      context.voice.say(context.translator(messages)('takenUp'));
    });
    this.#scorekeeper = new Scorekeeper(context.store, game, daily);
    play.subscribe([this.#saving, this.#scorekeeper, daily ?? {}], [new Autoplay(context, game)]);
  }

  async #showFirst(save?: Save): Promise<boolean> {
    const play = this.#play;
    const { game, daily } = play;
    const stored = save && this.#saving.matchOf(save);
    const isCurrent = stored && !daily?.isOutdated(stored) && !game.outdates?.(stored.origin);
    if (save?.uncounted) play.show(stored!, 'placed');
    const first = daily?.firstMatch(game.rules);
    if (!first && (!isCurrent || save.status === 'untouched') && this.#showParked()) return false;
    const found = isCurrent ? stored : first && !game.outdates?.(first.origin) ? first : undefined;
    play.show(found ?? (await this.#dealer.deal()), 'found');
    return !found;
  }

  #showParked(): boolean {
    const { context } = this.#play;
    const parked = this.#saving.takeParked();
    if (!parked) return false;
    this.#play.show(parked, 'placed');
    context.voice.say(context.translator(messages)('parked'));
    return true;
  }
}
