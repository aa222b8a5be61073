import type { Contest } from '../../core/protocol/contests.js';
import type { GameContext } from '../../shell/contract/context.js';
import type { BoardPanel } from '../board-panel.js';
import type { OnlineBase } from '../online-base.js';
import type { FollowedContest } from './contest.js';
import type { ContestText } from './messages.js';

/** What a contest's cover, banner and result draw, and act on. */
export interface ContestModel {
  readonly context: GameContext;
  readonly base: OnlineBase;
  readonly followed: FollowedContest;
  readonly text: ContestText;
  /** The standings, read anew whenever they may have changed for this player. */
  readonly standings: BoardPanel;
  showStandings(): void;
  replay(attempt: string): void;
}

/** When it opens, closes or has closed, in the device's time zone. */
export function timeOf(
  { context, text }: ContestModel,
  { status, opens, closes }: Contest,
): string {
  const time = new Date(status === 'planned' ? opens : closes).toLocaleString(context.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return text(status === 'planned' ? 'opens' : status === 'open' ? 'closes' : 'closed', { time });
}
