import {
  contestOf,
  hasLeft,
  manifestNamed,
  NO_SEAT,
  type RoomWish,
} from 'parlour-elements/referee';
import { tally } from '../boards/tallies.js';
import { withdrawEntries } from '../boards/withdrawals.js';
import { worthOf } from '../boards/worth.js';
import type { Database } from '../database/schema.js';
import { writePlayer } from '../players/players.js';
import { Refused } from '../refusal.js';
import { dueMove, type Computers, type DueMove } from '../rooms/computer.js';
import { refuseAsOutdated, type RoomKind } from '../rooms/kind.js';
import { rowOf, type RoomLog } from '../rooms/room-log.js';
import type { RoomEvent } from '../rooms/room-state.js';
import { refuse } from '../rooms/wishes.js';
import { Attempt, TIME_PASSED } from './attempt.js';
import { checkOpen, readContest, type Contests } from './contests.js';

/** How the id of an attempt's room begins. No game's name has a dot. */
export const ATTEMPT = 'contest.attempt';

/** The rooms in which contests are played. */
export class Attempts implements RoomKind<Attempt> {
  constructor(
    private readonly database: Database,
    private readonly contests: Contests,
    private readonly log: RoomLog,
    private readonly computers: Computers,
  ) {}

  async load(id: string): Promise<Attempt> {
    const row = await this.database
      .selectFrom('parlour_attempts')
      .innerJoin('parlour_contests', 'id', 'board')
      .select(['board as contest', 'player', 'deal'])
      .where('room', '=', id)
      .executeTakeFirst();
    if (!row) throw new Refused(404, 'unknown', 'There is no such attempt.');
    const deal = JSON.parse(row.deal);
    const manifest = await manifestNamed(deal.game);
    if (manifest.rules.version !== deal.rulesVersion) refuseAsOutdated(deal.game);
    const attempt = new Attempt((await contestOf(manifest)).seating, { ...row, deal, manifest });
    for (const event of await this.log.read(id, 0)) attempt.apply(event);
    return attempt;
  }

  eventFor(attempt: Attempt, wish: RoomWish): RoomEvent | undefined {
    if (wish.type === 'start') return attempt.match ? undefined : attempt.startEvent();
    if (wish.type !== 'move')
      refuse('not-allowed', 'In a contest, there is only a start and moves.');
    if (wish.turn !== attempt.seats[0].turn || !attempt.toMove.includes(0))
      refuse('out-of-turn', 'The game has moved on.');
    return attempt.moveEvent(0, wish.move);
  }

  dueMove(attempt: Attempt): DueMove | undefined {
    const [due, delay] = [dueMove(attempt, this.computers), attempt.timeToChange];
    const passTime = (): RoomEvent => attempt.moveEvent(NO_SEAT, TIME_PASSED);
    if (!due)
      return delay === undefined ? delay : { delay, isExact: true, prepare: async () => passTime };
    return {
      delay: due.delay,
      async prepare() {
        const decide = await due.prepare();
        return () => {
          const { seat, move } = decide() as RoomEvent & { type: 'moved' };
          return attempt.moveEvent(seat, move);
        };
      },
    };
  }

  /** A last move and its result are stored together. */
  async append(id: string, { number, entrant }: Attempt, event: RoomEvent): Promise<boolean> {
    await this.contests.checkOpen(entrant.contest, event.at!);
    if (!event.result) return this.log.append(id, number, event);
    return this.database.transaction().execute(async (transaction) => {
      checkOpen(await readContest(transaction, entrant.contest, true), event.at!);
      const [isAdded] = await this.log.insert(transaction, [rowOf(id, number, event)]);
      if (isAdded) await enterResult(transaction, id, event.result!);
      return isAdded;
    });
  }
}

/** It is taken off again at once for a player who has left, or whose name has been banned, meanwhile. */
async function enterResult(
  transaction: Database,
  room: string,
  result: NonNullable<RoomEvent['result']>,
): Promise<void> {
  const attempt = transaction
    .selectFrom('parlour_attempts')
    .select('player')
    .where('room', '=', room);
  const player = await writePlayer(transaction, (await attempt.executeTakeFirstOrThrow()).player);
  const entry = await transaction
    .updateTable('parlour_attempts')
    .set({ worth: worthOf(result), unit: result.feat?.unit ?? null, elapsed: result.elapsed })
    .where('room', '=', room)
    .returning(['board', 'worth'])
    .executeTakeFirstOrThrow();
  const ban = await transaction
    .selectFrom('parlour_bans')
    .select('folded_name')
    .where('folded_name', '=', player.folded_name ?? '')
    .executeTakeFirst();
  await tally(transaction, [entry], 1);
  if (!ban && !hasLeft(player)) return;
  const choice = { player: player.id, board: entry.board };
  await withdrawEntries(transaction, choice, ban?.folded_name ?? null);
}

/** At a contest that is still open the attempt stays, so that a deletion buys no second. */
export async function forgetAttempts(transaction: Database, player: string): Promise<void> {
  const closed = transaction
    .selectFrom('parlour_contests')
    .select('id')
    .where('closes', '<=', Date.now());
  const rooms = await transaction
    .deleteFrom('parlour_attempts')
    .where('player', '=', player)
    .where('board', 'in', closed)
    .returning('room')
    .execute();
  for (const { room } of rooms)
    await transaction.deleteFrom('parlour_room_events').where('room', '=', room).execute();
}
