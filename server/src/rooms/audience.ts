import { NO_SEAT, type ServerMessage } from 'parlour-elements/referee';
import type { RoomState } from './room-state.js';
import { gameFor, outlineFor, type Step } from './views.js';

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
export class Audience {
  readonly visitors = new Set<Visitor>();
  /** The seated players of each other process. */
  readonly remote = new Map<string, string[]>();

  readonly isPresent = (player: string): boolean =>
    this.#isHere(player) || [...this.remote.values()].some((players) => players.includes(player));

  seatedHere({ seats }: RoomState): string[] {
    return seats.flatMap(({ player }) => (player && this.#isHere(player) ? player : []));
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

  #isHere(player: string): boolean {
    return [...this.visitors].some((visitor) => visitor.player === player);
  }

  #update(room: RoomState, seat: number, { outline, game, step }: Contents): ServerMessage {
    return {
      type: 'update',
      number: room.number,
      room: outline ? outlineFor(room, seat, this.isPresent) : undefined,
      game: game ? gameFor(room, seat, step) : undefined,
    };
  }
}
