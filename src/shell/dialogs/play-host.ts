import type { TemplateResult } from 'lit';
import type { Change } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { Result } from '../../core/result.js';
import type { Action } from '../contract/action.js';
import type { GameContext } from '../contract/context.js';
import type { Daily } from '../occasions/daily.js';
import type { Occasion } from '../occasions/occasion.js';

/** Shows the match from its start, without changing it. */
export interface Replay {
  readonly state: unknown;
  render(): TemplateResult;
}

/** What something above the shell adds to a game, such as a leaderboard. */
export interface Addition {
  readonly actions: Action[];
  /** Names what `renderQuestion` shows above the board. */
  readonly question: string;
  renderQuestion(): unknown;
  renderResult(): unknown;
}

/** What the result panel, the replay and the common dialogs need of a game in play. */
export interface PlayHost {
  readonly context: GameContext;
  readonly game: { readonly title: string; readonly standing?: unknown };
  readonly tag: string;
  readonly daily: Daily | undefined;
  readonly occasion?: Occasion;
  readonly addition?: Addition;
  readonly result: Result;
  readonly rating: Rating | undefined;
  readonly replay: Replay | undefined;
  readonly presenter: { show(change: Change): void; reset(): void };
  readonly ending: { show(): void; hide(): void };
  setReplay(replay?: Replay): void;
}
