import type { Database } from '../database/schema.js';
import type { Games } from './games.js';
import type { RoomLog } from './room-log.js';
import { RoomState, type RoomEvent } from './room-state.js';

type Taken = RoomEvent & { type: 'opened' | 'seated' };
type Change = (event: Taken) => Taken;

/** Changes what rooms have stored of a player. */
export class Seats {
  constructor(
    private readonly database: Database,
    private readonly log: RoomLog,
    private readonly games: Games,
    private readonly changed: (room: string) => void,
  ) {}

  /** The seats stay theirs. */
  forgetName(player: string): Promise<void> {
    const rename: Change = (event) => ({
      ...event,
      name: `Player ${'seat' in event ? event.seat + 1 : 1}`,
    });
    return this.#changeAll(player, rename, null);
  }

  handOn(player: string, heir: string): Promise<void> {
    return this.#changeAll(player, (event) => ({ ...event, player: heir }), heir);
  }

  /** The rows are let go of last, so that after a failure all is done again. */
  async #changeAll(player: string, change: Change, bearer: string | null): Promise<void> {
    const rooms = await this.database
      .selectFrom('parlour_room_events')
      .select('room')
      .distinct()
      .where('player', '=', player)
      .execute();
    for (const { room } of rooms) {
      // A game that has begun meanwhile has the name again.
      while (
        !(await this.log.append(room, await this.#rewrite(room, player, change), {
          type: 'rewritten',
        }))
      );
      this.changed(room);
      await this.database
        .updateTable('parlour_room_events')
        .set({ player: bearer })
        .where(({ and }) => and({ room, player }))
        .execute();
    }
  }

  /** A game's config may hold the names too, and so is made anew. Gives the number of the next event. */
  async #rewrite(id: string, player: string, change: Change): Promise<number> {
    const events = await this.log.read(id, 0);
    const seating = events[0]?.type === 'opened' && this.games.get(events[0].game)?.seating;
    const room = seating && new RoomState(seating);
    for (const [number, old] of events.entries()) {
      let event = 'player' in old && old.player === player ? change(old) : old;
      // Of a game whose module is gone, nothing says where the name is: it cannot be opened again.
      if (event.type === 'started')
        event = { ...event, ...(room ? { config: room.config } : { config: {}, rulesVersion: 0 }) };
      else if (room && event.type !== 'moved') room.apply(event);
      if (event === old) continue;
      await this.database
        .updateTable('parlour_room_events')
        .set({ body: JSON.stringify(event) })
        .where(({ and }) => and({ room: id, number }))
        .execute();
    }
    return events.length;
  }
}
