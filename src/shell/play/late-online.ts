import { codeOfError, messageOf, ParlourError } from '../../core/errors.js';
import type { Change, Match } from '../../core/match.js';
import type { Player } from '../storage/keys.js';
import type { Online, PlayHost } from './play-host.js';
import type { Arrival, Follower } from './sitting.js';

/** Stands in for the server's part of a game, which is loaded only where `server` is set. */
export class LateOnline implements Follower {
  part: Online | undefined;
  readonly #play: PlayHost;
  readonly #player: Player;

  constructor(play: PlayHost, player: Player) {
    this.#play = play;
    this.#player = player;
  }

  get #isWanted(): boolean {
    return !!(this.#play.context.host as { server?: string }).server;
  }

  /** Throws if it cannot be had. */
  async load(): Promise<Online> {
    if (!this.#isWanted)
      throw new ParlourError('bad-attribute', 'A room needs the attribute server.');
    const { OnlineGame } = await import('../online/online-game.js');
    this.part ??= new OnlineGame(this.#play, this.#player);
    void this.#play.context.requestUpdate();
    return this.part;
  }

  loadIfWanted(): void {
    const { insist, complain } = this.#play.context;
    const load = (): Promise<unknown> =>
      this.load().catch((error: unknown) => {
        if (codeOfError(error, 'load-failed') !== 'bad-attribute') throw error;
        complain(messageOf(error));
      });
    if (this.#isWanted) void insist(load);
  }

  began(match: Match, arrival: Arrival): void {
    this.part?.began?.(match, arrival);
  }

  moved(change: Change, firstChanged: number): void {
    this.part?.moved?.(change, firstChanged);
  }

  connected(signal: AbortSignal): void {
    this.part?.connected?.(signal);
  }

  updated(): void {
    this.part?.updated?.();
  }
}
