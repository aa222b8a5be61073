import type { TemplateResult } from 'lit';
import { codeOfError } from '../../core/errors.js';
import type { Arrival, Match, Subscriber } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { Result } from '../../core/result.js';
import type { AnyMove, Outcome } from '../../core/rules.js';
import type { Action } from '../contract/action.js';
import type { GameContext } from '../contract/context.js';
import type { Emit, GameDetail } from '../contract/events.js';
import type { Game } from '../contract/game.js';
import type { RoomPlace } from '../contract/room.js';
import type { Addition, PlayHost, Replay } from '../dialogs/play-host.js';
import type { Daily } from '../occasions/daily.js';
import type { Occasion } from '../occasions/occasion.js';
import { onPageChange } from '../page/page-changes.js';
import type { Player } from '../storage/keys.js';
import type { Store } from '../storage/store.js';
import { Clock } from './clock.js';
import { EndingCover, type PanelMaker } from './ending.js';
import { HostEvents } from './host-events.js';
import { Presenter } from './presenter.js';

/** Where a play's matches come from: this browser's storage, or a server. */
export interface MatchSource {
  readonly result: Result;
  readonly rating?: Rating;
  readonly isPractice: boolean;
  /** The game's own, as far as they apply here, and those that the source adds. */
  readonly actions: Action[];
  /** Whether the board is out of reach behind a cover. */
  readonly isCovered: boolean;
  /** Shows the first match. Gives whether it is new. */
  open(): Promise<boolean>;
  /** Only where the player may give a game up for another. */
  start?(config?: unknown, seed?: string): Promise<void>;
  /** Only where a server holds the game: starts it. */
  begin?(): Promise<void>;
  /** Settles when the move is stored. Throws if it is refused. */
  send(move: AnyMove): Promise<void>;
  renderBanner(): TemplateResult | undefined;
  renderCover(): TemplateResult | undefined;
  loadEnding(): Promise<PanelMaker>;
}

/** The session, as far as a play and its source know it. */
export interface PlayContext extends GameContext {
  readonly store: Store;
  readonly player: Player;
  readonly emit: Emit;
}

/** One match after another at one board. It tells its subscribers of whichever is current. */
export class Play implements PlayHost {
  readonly presenter: Presenter;
  readonly ending: EndingCover;
  readonly clock: Clock;
  source!: MatchSource;
  match!: Match;
  replay: Replay | undefined;
  /** The source sets those of these that apply. */
  occasion?: Occasion;
  daily: Daily | undefined;
  room?: RoomPlace;
  saveName = '';
  addition?: Addition;
  #subscribers: Subscriber[];
  #unsubscribe: (() => void) | undefined;

  constructor(
    readonly context: PlayContext,
    readonly game: Game,
    readonly tag: string,
  ) {
    this.presenter = new Presenter(context, game);
    this.ending = new EndingCover(context, () => this.source.loadEnding());
    this.clock = new Clock(context, game);
    const events = new HostEvents(context.emit, game, this);
    this.#subscribers = [this.clock, this.presenter, this.ending, events];
  }

  get result(): Result {
    return this.source.result;
  }

  get rating(): Rating | undefined {
    return this.source.rating;
  }

  /** The state to draw. */
  get state(): unknown {
    const { replay, room, match } = this;
    return replay ? (room?.viewOf(replay.state) ?? replay.state) : match.state;
  }

  /** Whether the match takes moves. */
  get isLive(): boolean {
    return !this.match.paused && !this.replay;
  }

  /** What all events tell. */
  get detail(): GameDetail {
    const { rules, score, origin } = this.match;
    const { day } = origin;
    return { game: rules.game, score, practice: this.source.isPractice, ...(day && { day }) };
  }

  /** The outcome of giving up, where the rules have a move for that. */
  get resignation(): Outcome | undefined {
    const [{ rules, state, underway }, move] = [this.match, this.game.resignMove];
    return move && underway ? rules.outcome(rules.play(state, move)) : undefined;
  }

  /** `keepers` hear of a change before the view does, and `others` after it, but before the host. */
  subscribe(keepers: Subscriber[], others: Subscriber[]): void {
    const [clock, ...rest] = this.#subscribers;
    this.#subscribers = [clock, ...keepers, ...rest.slice(0, -1), ...others, rest.at(-1)!];
  }

  tell<Name extends keyof Subscriber>(
    name: Name,
    ...args: Parameters<Required<Subscriber>[Name]>
  ): void {
    for (const subscriber of this.#subscribers)
      (subscriber[name] as ((...given: unknown[]) => void) | undefined)?.(...args);
  }

  connected(signal: AbortSignal): void {
    onPageChange(signal, (isLeft) => isLeft && this.interrupt());
    signal.addEventListener('abort', () => this.setReplay());
    this.tell('connected', signal);
  }

  /** A timed game that is under way waits for the player. */
  show(match: Match, arrival: Arrival): void {
    this.#unsubscribe?.();
    this.match = match;
    this.replay = undefined;
    this.interrupt();
    this.#unsubscribe = match.subscribe({
      moved: (change, firstChanged) => this.tell('moved', change, firstChanged),
      pauseChanged: () => this.tell('pauseChanged'),
      noted: () => this.tell('noted'),
    });
    this.tell('began', match, arrival);
  }

  /** Plays a move for the player. Gives false if that is not possible now. */
  tryMove(move: AnyMove): boolean {
    if (!this.isLive) return false;
    try {
      this.match.play(move);
      return true;
    } catch (error) {
      if (codeOfError(error, 'load-failed') === 'illegal-move') return false;
      throw error;
    }
  }

  /** Pauses if time is running against the player. */
  interrupt(): void {
    if (this.game.timed && this.match.underway) this.match.setPaused(true);
  }

  async mayLeave(): Promise<boolean> {
    if (!this.match.underway || this.daily?.movesOn) return true;
    this.interrupt();
    const late = await this.context.attempt(() => import('../dialogs/common.js'));
    return (
      !!late &&
      late.confirmLeaving(this.context, this.resignation === 'lost' && !this.source.isPractice)
    );
  }

  /** Ends a game under way as its rules want that. */
  giveUp(): void {
    const { resignMove } = this.game;
    if (!this.match.underway) return;
    if (!resignMove) return this.tell('abandoned');
    this.setReplay();
    this.match.setPaused(false);
    this.match.play(resignMove);
  }

  setReplay(replay?: Replay): void {
    if (replay === this.replay) return;
    this.replay = replay;
    if (replay) this.match.setPaused(false);
    else this.interrupt();
    this.tell('replayChanged');
  }
}
