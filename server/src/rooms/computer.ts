import { NO_SEAT } from 'parlour-elements/referee';
import type { Settings } from '../settings.js';
import type { Workers } from '../work/workers.js';
import type { RoomEvent, RoomState } from './room-state.js';
import { moveEvent } from './wishes.js';

/** Long enough to see whose move was whose. Seats that move at once keep nobody watching. */
const PAUSE_MS = { inTurn: 800, together: 150 };

/** A move that no person makes. */
export interface DueMove {
  delay: number;
  /** Works the move out, and gives what makes its event if the room has not moved on by then. */
  prepare(): Promise<() => RoomEvent>;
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
export function dueMove(
  room: RoomState,
  workers: Workers,
  { games }: Settings,
): DueMove | undefined {
  const { seating, match, toMove, options } = room;
  if (room.status !== 'playing') return undefined;
  if (!toMove.length) return automaticMove(room);
  const seat = toMove.find((due) => room.isPlayedByComputer(due));
  if (seat === undefined) return undefined;
  return {
    delay: toMove.length > 1 ? PAUSE_MS.together : PAUSE_MS.inTurn,
    async prepare() {
      const view = seating.view(match!.state, seat);
      const question = { module: games, game: seating.rules.game, view, seat, options };
      const move = await workers.run('think', question);
      return () => moveEvent(room, seat, move);
    },
  };
}
