import { keyOfBoard, type BoardName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { foldName } from '../players/fold-name.js';
import { isGuest } from '../players/identity.js';
import { writePlayer } from '../players/players.js';
import { restoreEntries, withdrawEntries, type Choice } from './withdrawals.js';
import { featOf } from './worth.js';

/** One player's entry. Where several have the name, `player` says who is meant. */
export interface Target {
  board: BoardName;
  name: string;
  player?: string;
}

type Change = typeof withdrawEntries;

function changeEntries(
  database: Database,
  change: Change,
  choice: Choice,
  reason: string,
): Promise<number> {
  return database.transaction().execute(async (transaction) => {
    await writePlayer(transaction, choice.player);
    return change(transaction, choice, reason);
  });
}

/** Of a guest and a signed-in player with one name, the guest is meant. */
async function choiceOf(
  database: Database,
  target: Target,
  column: 'worth' | 'former_worth',
): Promise<Choice> {
  const board = keyOfBoard(target.board);
  const all = await database
    .selectFrom('parlour_entries')
    .innerJoin('parlour_players', 'id', 'player')
    .select(['player', 'name', 'unit', `${column} as worth`])
    .where(({ and }) => and({ board, folded_name: foldName(target.name), player: target.player }))
    .where(column, 'is not', null)
    .orderBy('at')
    .execute();
  const guests = all.filter(({ player }) => isGuest(player));
  const [first, second] = guests.length ? guests : all;
  if (!first)
    throw new Error(
      `That board has no ${column === 'worth' ? '' : 'removed '}entry of "${target.name}".`,
    );
  if (!second) return { player: first.player, board };
  const lines = all.map(({ player, name, worth, unit }) => {
    const feat = featOf(worth!, unit);
    return `  --player ${player}  ${name}, ${isGuest(player) ? 'guest' : 'signed in'}, ${feat ? `${feat.value} ${feat.unit}` : 'not won'}`;
  });
  throw new Error(`Several players have that name. Add one of these:\n${lines.join('\n')}`);
}

export async function removeEntry(database: Database, target: Target): Promise<number> {
  return changeEntries(database, withdrawEntries, await choiceOf(database, target, 'worth'), '');
}

export async function restoreEntry(database: Database, target: Target): Promise<number> {
  const choice = await choiceOf(database, target, 'former_worth');
  const count = await changeEntries(database, restoreEntries, choice, '');
  if (!count) throw new Error(`"${target.name}" was not removed, but banned or deleted.`);
  return count;
}

async function changeAll(
  database: Database,
  change: Change,
  players: { player: string }[],
  reason: string,
): Promise<number> {
  let count = 0;
  for (const choice of players) count += await changeEntries(database, change, choice, reason);
  return count;
}

/** Refuses the name from now on, and takes its entries off all boards. Gives how many those were. */
export async function banName(database: Database, name: string): Promise<number> {
  const folded = foldName(name);
  await database
    .insertInto('parlour_bans')
    .values({ folded_name: folded })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const bearers = database
    .selectFrom('parlour_players')
    .select('id as player')
    .where('folded_name', '=', folded);
  return changeAll(database, withdrawEntries, await bearers.execute(), folded);
}

/** Undoes a ban, and gives how many entries have come back. */
export async function unbanName(database: Database, name: string): Promise<number> {
  const folded = foldName(name);
  const ban = await database
    .deleteFrom('parlour_bans')
    .where('folded_name', '=', folded)
    .returningAll()
    .executeTakeFirst();
  if (!ban) throw new Error(`"${name}" is not banned.`);
  const bearers = database
    .selectFrom('parlour_entries')
    .select('player')
    .distinct()
    .where('removed_for', '=', folded);
  return changeAll(database, restoreEntries, await bearers.execute(), folded);
}
