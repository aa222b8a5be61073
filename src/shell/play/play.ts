import type { TemplateResult } from 'lit';
import { isObject, jsonCopy } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { GameRecord } from '../../core/record.js';
import type { Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../contract/action.js';
import type { GameContext, ScreenContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { OpenedRoom } from '../contract/room.js';
import type { GameDetail } from '../element/events.js';
import type { Daily } from '../occasions/daily.js';
import type { Occasion } from '../occasions/occasion.js';
import type { SoundTable } from '../sound/notes.js';
import type { Player } from '../storage/keys.js';
import type { Store } from '../storage/store.js';
import type { Showing } from '../visit/host.js';
import type { Surroundings } from '../visit/surroundings.js';
import { Clock } from './clock.js';
import { gameContextOf } from './context.js';
import { EndingCover, type PanelMaker } from './ending.js';
import { HostEvents } from './host-events.js';
import type { PlayHost } from './play-host.js';
import { Presenter } from './presenter.js';
import { Sitting, type Follower } from './sitting.js';

export interface PlaySetting {
  around: Surroundings;
  player: Player;
  store: Store;
  context: ScreenContext;
  createGame: NonNullable<Showing['game']>;
}

export function checkedMove(move: AnyMove): AnyMove {
  return isObject(move) ? jsonCopy(move) : refuseMove('A move is an object with a type.');
}

/** A game in play, here or in a room: joins its sitting to the view and the host. */
export abstract class Play implements PlayHost {
  readonly sitting = new Sitting(() => this.game);
  readonly context: GameContext;
  readonly game: Game;
  readonly presenter: Presenter;
  readonly ending: EndingCover;
  protected readonly clock: Clock;

  constructor(protected readonly setting: PlaySetting) {
    this.context = gameContextOf(setting.context, this);
    this.game = setting.createGame(this.context as GameContext<never, never, never, never>);
    this.presenter = new Presenter(this.context, this.game);
    this.ending = new EndingCover(this.context, () => this.loadEnding());
    this.clock = new Clock(this.context, this.game);
  }

  abstract get result(): Result;
  abstract get rating(): Rating | undefined;
  abstract get occasion(): Occasion | undefined;
  abstract get daily(): Daily | undefined;
  abstract get saveName(): string;
  /** The game's own, as far as they apply here, and those that the play adds. */
  abstract get actions(): Action[];
  /** Whether the board is out of reach behind a cover. */
  abstract get isCovered(): boolean;
  protected abstract get isPractice(): boolean;

  abstract open(): Promise<void>;
  /** Saves what is still waiting. */
  abstract flush(): void;
  /** Plays a move from a script. Throws if it is refused. */
  abstract playMove(move: AnyMove): void;
  /** The same, but it settles when the move is stored. */
  abstract send(move: AnyMove): Promise<void>;
  abstract start(config?: unknown, seed?: string): Promise<void>;
  /** Shows the game of a checked record. A bad one throws and changes nothing. */
  abstract load(record: GameRecord): void;
  abstract openRoom(): Promise<OpenedRoom>;
  abstract startRoom(): Promise<void>;
  abstract renderBanner(): TemplateResult | undefined;
  abstract renderCover(): TemplateResult | undefined;
  protected abstract loadEnding(): Promise<PanelMaker>;

  get tag(): string {
    return this.setting.around.kind.tag;
  }

  get match(): Match {
    return this.sitting.match;
  }

  /** The state to draw. */
  get state(): unknown {
    return this.sitting.replay?.state ?? this.match.state;
  }

  get interactive(): boolean {
    return this.sitting.interactive && !this.isCovered;
  }

  /** What all events tell. */
  get detail(): GameDetail {
    const { rules, score, origin } = this.match;
    const { day } = origin;
    return { game: rules.game, score, practice: this.isPractice, ...(day && { day }) };
  }

  get elapsed(): number {
    return this.clock.elapsed;
  }

  get sounds(): SoundTable | undefined {
    return this.presenter.sounds;
  }

  /** Comes after the first drawing, and loads what was not needed for it. Gives whether the game is new. */
  welcome(): boolean {
    void this.presenter.loadEffects();
    void this.ending.load();
    return false;
  }

  connected(signal: AbortSignal): void {
    this.sitting.connected(signal);
  }

  updated(): void {
    this.sitting.updated();
  }

  renderReplay(): TemplateResult | undefined {
    return this.sitting.replay?.render();
  }

  /** `keepers` hear of a change before the view does, and `others` after it. */
  protected addFollowers(keepers: Follower[], others: Follower[]): void {
    const { around } = this.setting;
    const events = new HostEvents((type, extra) => around.emit(type, extra), this.game, this);
    this.sitting.addFollowers(
      this.clock,
      ...keepers,
      this.presenter,
      this.ending,
      ...others,
      events,
    );
  }
}
