import { NO_SEAT, type ServerMessage } from 'parlour-elements/referee';
import { LIMITS } from '../limits.js';
import { Refused } from '../refusal.js';
import type { RoomState } from './room-state.js';
import { gameFor, outlineFor, type Presence, type Step } from './views.js';

/** How long a player who is not there keeps the host's role, or a rematch waiting. */
const GRACE_MS = 5000;

/** One connection to a room. */
export interface Visitor {
  /** Undefined for one who has not said who they are. */
  player: string | undefined;
  send(message: ServerMessage): void;
}

export interface Contents {
  outline?: boolean;
  game?: boolean;
  step?: Step;
}

/** Who is in a room: here, and in other processes. */
export class Audience implements Presence {
  readonly visitors = new Set<Visitor>();
  /** The seated players of each other process. */
  readonly remote = new Map<string, string[]>();

  /** The seated players who are not there, each with the timer of their grace while that lasts. */
  readonly #absent = new Map<string, NodeJS.Timeout | undefined>();
  readonly #gone: () => void;

  /** `gone` is called when someone's grace is over. */
  constructor(gone: () => void) {
    this.#gone = gone;
  }

  readonly isAround = (player: string): boolean =>
    !this.#absent.has(player) || !!this.#absent.get(player);

  readonly isPresent = (player: string): boolean =>
    this.#isHere(player) || [...this.remote.values()].some((players) => players.includes(player));

  seatedHere({ seats }: RoomState): string[] {
    return seats.flatMap(({ player }) => (player && this.#isHere(player) ? player : []));
  }

  /** To be called whenever someone may have come or gone. */
  noteAbsences({ seats }: RoomState): void {
    for (const { player } of seats) {
      if (!player) continue;
      if (this.isPresent(player)) {
        clearTimeout(this.#absent.get(player));
        this.#absent.delete(player);
      } else if (!this.#absent.has(player)) {
        this.#absent.set(player, setTimeout(() => this.#endGrace(player), GRACE_MS).unref());
      }
    }
  }

  /** Throws if there is no room for one more. Watchers cannot keep a seated player out. */
  checkRoom(room: RoomState, { player }: Visitor): void {
    const seat = room.seatOf(player);
    room.checkVisitor(player);
    const alike = [...this.visitors].filter((visitor) => room.seatOf(visitor.player) === seat);
    if (alike.length >= (seat === NO_SEAT ? LIMITS.watchersInRoom : LIMITS.socketsInSeat))
      throw new Refused(429, 'crowded', 'Too many are in this room.');
  }

  /** Each gets what its own seat may see. */
  tell(room: RoomState, contents: Contents, visitors: Iterable<Visitor> = this.visitors): void {
    let forWatchers: ServerMessage | undefined;
    for (const visitor of visitors) {
      const seat = room.seatOf(visitor.player);
      if (seat === NO_SEAT) visitor.send((forWatchers ??= this.#update(room, seat, contents)));
      else visitor.send(this.#update(room, seat, contents));
    }
  }

  #endGrace(player: string): void {
    this.#absent.set(player, undefined);
    if (this.visitors.size) this.#gone();
  }

  #isHere(player: string): boolean {
    return [...this.visitors].some((visitor) => visitor.player === player);
  }

  #update(room: RoomState, seat: number, { outline, game, step }: Contents): ServerMessage {
    return {
      type: 'update',
      number: room.number,
      room: outline ? outlineFor(room, seat, this) : undefined,
      game: game ? gameFor(room, seat, step) : undefined,
    };
  }
}
