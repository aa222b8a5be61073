import { NO_SEAT, type AnyMove } from 'parlour-elements/referee';
import { LIMITS } from '../limits.js';
import type { Question } from '../work/jobs.js';
import { Lane } from '../work/lane.js';
import { resultOf, THREADS, Workers } from '../work/workers.js';
import type { RoomEvent, RoomState } from './room-state.js';
import { moveEvent } from './wishes.js';

/** Long enough to see whose move was whose. Seats that move at once keep nobody watching. */
const PAUSE_MS = { inTurn: 800, together: 150 };

/** A move that no person makes. */
export interface DueMove {
  delay: number;
  /** Set where the delay is the game's own time, which no pace changes. */
  isExact?: boolean;
  /** Works the move out, and gives what makes its event if the room has not moved on by then. */
  prepare(): Promise<() => RoomEvent>;
}

/** Threads of their own, so that no long replay holds up a game. */
export class Computers {
  readonly #workers: Workers;
  readonly #lane = new Lane(2 * THREADS, LIMITS.waitingJobs);

  /** `module` has the site's own games. */
  constructor(module: string | undefined) {
    this.#workers = new Workers(module);
  }

  /** The rooms of one player share one turn. */
  think(player: string, input: Question): Promise<AnyMove> {
    return this.#lane.run([player], async () =>
      resultOf((await this.#workers.run([{ name: 'think', input }]))[0]),
    );
  }

  close(): Promise<void> {
    return this.#workers.close();
  }
}

function automaticMove({ seating, match }: RoomState): DueMove | undefined {
  const due = seating.automatic(match!.state);
  if (!due) return undefined;
  const event = (): RoomEvent => {
    seating.rules.play(match!.state, due.move);
    return { type: 'moved', seat: NO_SEAT, move: due.move };
  };
  return { delay: due.delay, prepare: async () => event };
}

/** A computer player is given its seat's view, and no more. */
export function dueMove(room: RoomState, computers: Computers): DueMove | undefined {
  const { seating, match, toMove, options } = room;
  if (room.status !== 'playing') return undefined;
  if (!toMove.length) return automaticMove(room);
  const seat = toMove.find((due) => room.isPlayedByComputer(due));
  if (seat === undefined) return undefined;
  return {
    delay: toMove.length > 1 ? PAUSE_MS.together : PAUSE_MS.inTurn,
    async prepare() {
      const view = seating.view(match!.state, seat);
      const opener = room.seats.find(({ player }) => player)?.player ?? '';
      const move = await computers.think(opener, { game: seating.rules.game, view, seat, options });
      return () => moveEvent(room, seat, move);
    },
  };
}
