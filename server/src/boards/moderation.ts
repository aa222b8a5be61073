import { keyOfBoard, type BoardName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { foldName } from '../players/fold-name.js';
import { isGuest } from '../players/identity.js';
import { writePlayer } from '../players/players.js';
import { restoreEntries, withdrawEntries, type Choice } from './withdrawals.js';
import { featOf } from './worth.js';
import { Refused } from '../refusal.js';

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
export async function playerMeant(
  database: Database,
  target: Target,
  column: 'worth' | 'former_worth',
): Promise<string> {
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
  if (!second) return first.player;
  const lines = all.map(({ player, name, worth, unit }) => {
    const feat = featOf(worth!, unit);
    return `  --player ${player}  ${name}, ${isGuest(player) ? 'guest' : 'signed in'}, ${feat ? `${feat.value} ${feat.unit}` : 'not won'}`;
  });
  throw new Error(`Several players have that name. Add one of these:\n${lines.join('\n')}`);
}

async function changeAll(
  database: Database,
  change: Change,
  choices: Choice[],
  reason: string,
): Promise<number> {
  let count = 0;
  for (const choice of choices) count += await changeEntries(database, change, choice, reason);
  return count;
}

export function removeEntries(database: Database, choices: Choice[]): Promise<number> {
  return changeAll(database, withdrawEntries, choices, '');
}

export async function putEntriesBack(database: Database, choices: Choice[]): Promise<number> {
  const count = await changeAll(database, restoreEntries, choices, '');
  if (count) return count;
  throw new Refused(409, 'not-removed', 'That entry was not removed, but banned or deleted.');
}

/** Refuses the name from now on, and takes its entries off all boards. Gives how many those were. */
export async function banName(database: Database, name: string): Promise<number> {
  const folded = foldName(name);
  await database
    .insertInto('parlour_bans')
    .values({ folded_name: folded, name })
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
  const ban = await database
    .deleteFrom('parlour_bans')
    .where('folded_name', '=', foldName(name))
    .returningAll()
    .executeTakeFirst();
  if (!ban) throw new Refused(409, 'not-banned', `"${name}" is not banned.`);
  const bearersIn = (table: 'parlour_entries' | 'parlour_attempts'): Promise<Choice[]> =>
    database
      .selectFrom(table)
      .select('player')
      .distinct()
      .where('removed_for', '=', ban.folded_name)
      .execute();
  const bearers = [
    ...(await bearersIn('parlour_entries')),
    ...(await bearersIn('parlour_attempts')),
  ];
  return changeAll(database, restoreEntries, bearers, ban.folded_name);
}
