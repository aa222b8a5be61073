import { dayAt } from '../core/calendar.js';
import type { Change, Subscriber } from '../core/match.js';
import { isTick } from '../core/rules.js';
import type { Play } from '../shell/play/play.js';
import { withFinish, withMove } from './count-book.js';
import { Counts } from './counts.js';
import type { OnlineHost } from './online-base.js';
import { addressIfAny } from './server.js';

/** Counts a game as started at the player's first move, and as finished at its end, unless it was given up. */
class PlayCounter implements Subscriber {
  readonly #play: Play;
  readonly #server: string;
  #counts: Counts | undefined;
  /** The match and the day of the last move that was noted. */
  #noted = '';

  constructor(play: Play, server: string) {
    [this.#play, this.#server] = [play, server];
  }

  connected(signal: AbortSignal): void {
    const { player, voice } = this.#play.context;
    this.#counts = new Counts(this.#server, player, signal, (code, message) =>
      voice.report(code, message),
    );
  }

  moved(change: Partial<Change>): void {
    const { id, rules, isBegun, isOver, outcome, elapsed } = this.#play.match;
    const day = dayAt(Date.now());
    if (!isBegun) return;
    if (this.#noted !== id + day) this.#counts?.add((book) => withMove(book, rules.game, id, day));
    this.#noted = id + day;
    if (isOver && !(outcome === 'lost' && this.#givesUp(change)))
      this.#counts?.add((book) => withFinish(book, rules.game, id, Math.round(elapsed / 1000)));
  }

  /** Such a move is never among those that the rules list. */
  #givesUp({ before, move }: Partial<Change>): boolean {
    const { match, game, room } = this.#play;
    if (!move || isTick(move)) return false;
    if (room) return move.type === game.resignMove?.type;
    return !match.rules.legalMoves(before).some(({ type }) => type === move.type);
  }
}

/** `hasMoved` is set if the game has gone on while this was loading. A bad address is told of elsewhere. */
export function countPlays(play: Play, hasMoved: boolean): void {
  const { host, connection } = play.context;
  const server = addressIfAny((host as OnlineHost).server);
  if (!server) return;
  const counter = new PlayCounter(play, server);
  play.subscribe([], [counter]);
  if (connection) counter.connected(connection);
  if (hasMoved) counter.moved({});
}
