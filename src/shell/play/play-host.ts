import type { Rating } from '../../core/rating.js';
import type { Result } from '../../core/result.js';
import type { Action } from '../contract/action.js';
import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { OpenedRoom } from '../contract/room.js';
import type { Daily } from '../occasions/daily.js';
import type { Occasion } from '../occasions/occasion.js';
import type { Presenter } from './presenter.js';
import type { Follower, Sitting } from './sitting.js';

/** What a server adds to a game of one's own. */
export interface Online extends Follower {
  readonly actions: Action[];
  renderResult(): unknown;
  openRoom(): Promise<OpenedRoom>;
}

/** What the result panel, the replay and the common dialogs need of a game in play. */
export interface PlayHost {
  readonly context: GameContext;
  readonly game: Game;
  readonly tag: string;
  readonly daily: Daily | undefined;
  readonly occasion: Occasion | undefined;
  readonly online?: Online;
  readonly result: Result;
  readonly rating: Rating | undefined;
  readonly sitting: Pick<Sitting, 'replay' | 'setReplay'>;
  readonly presenter: Pick<Presenter, 'show' | 'reset'>;
  readonly ending: { show(): void; hide(): void };
}
