import { hasLeft, type BoardName, type Member } from 'parlour-elements/referee';
import { forgetEntries, handEntriesOn, restoreEntries } from '../boards/withdrawals.js';
import type { Database } from '../database/schema.js';
import { LATELY_MS } from '../limits.js';
import { isGuest, type Identity } from './identity.js';
import { allowedName, NameRules } from './names.js';
import { holdMember, readPlayer, writePlayer, type Player } from './players.js';
import type { Seats } from '../rooms/seats.js';
import { forgetAttempts } from '../contests/attempts.js';

const NAMELESS = { name: null, folded_name: null };

const NOTHING = {
  ...NAMELESS,
  account: null,
  has_chosen: 0,
  last_item: 0,
  digest: 0,
  bytes: 0,
  file_bytes: 0,
};

/** Only the id and the fact of the deletion stay, so that no device brings anything back. Gives the turn. */
async function deletePlayer(transaction: Database, id: string): Promise<number> {
  const player = await writePlayer(transaction, id);
  const turn = player.turn + Number(!hasLeft(player));
  await forgetEntries(transaction, id);
  await forgetAttempts(transaction, id);
  for (const table of ['parlour_items', 'parlour_pieces'] as const)
    await transaction.deleteFrom(table).where('player', '=', id).execute();
  await writePlayer(transaction, id, { ...NOTHING, turn });
  return turn;
}

export async function leave(database: Database, seats: Seats, id: string): Promise<number> {
  await seats.forgetName(id);
  return database.transaction().execute((transaction) => deletePlayer(transaction, id));
}

export async function join(
  database: Database,
  identity: Identity,
  wanted: string,
): Promise<{ name: string; turn: number }> {
  const naming = await allowedName(database, { identity, wanted });
  return database.transaction().execute(async (transaction) => {
    const player = await writePlayer(transaction, identity.id, naming);
    const { turn } = await writePlayer(transaction, identity.id, {
      turn: player.turn + Number(hasLeft(player)),
    });
    await restoreEntries(transaction, { player: identity.id }, null, ['parlour_attempts']);
    return { name: naming.name, turn };
  });
}

/** A device knows of a deletion or a return that the database lacks: it was offline, or this is a backup. */
async function catchUp(database: Database, seats: Seats, id: string, turn: number): Promise<void> {
  await seats.forgetName(id);
  return database.transaction().execute(async (transaction) => {
    if ((await writePlayer(transaction, id)).turn >= turn) return;
    await deletePlayer(transaction, id);
    await writePlayer(transaction, id, { turn });
  });
}

async function boardsEntered(database: Database, id: string): Promise<BoardName[]> {
  const rows = await database
    .selectFrom('parlour_entries')
    .select('board')
    .where('player', '=', id)
    .where('at', '>', Date.now() - LATELY_MS)
    .where((entry) => entry('worth', 'is not', null).or('removed_for', 'is not', null))
    .execute();
  return rows.map(({ board }) => {
    const [game, day, series, options] = JSON.parse(board) as string[];
    return { game, day, series, options };
  });
}

/**
 * A name that the player has not chosen lasts as long as the site vouches for it. Version 0.1 did not
 * note which it was, so a device says what it knows them to have chosen.
 */
async function reviewName(
  database: Database,
  identity: Identity,
  player: Player,
  chosen?: string,
): Promise<Player> {
  if (identity.name || isGuest(player.id) || player.has_chosen || hasLeft(player)) return player;
  const naming =
    chosen && (await allowedName(database, { identity, wanted: chosen }).catch(() => undefined));
  return naming || player.name ? writePlayer(database, player.id, naming || NAMELESS) : player;
}

/** `turn` is the last that the device has heard of, and `name` the one that it has for the player. */
export async function meet(
  database: Database,
  seats: Seats,
  signed: Identity,
  { turn, name }: { turn: number; name?: string },
): Promise<Member> {
  const { id, formerId } = signed;
  const vouched =
    signed.name && (await NameRules.about(database, [{ identity: signed }])).vouchedFor(signed);
  const identity = { ...signed, name: vouched };
  if (turn > ((await readPlayer(database, id))?.turn ?? 0))
    await catchUp(database, seats, id, turn);
  const stored = await readPlayer(database, id);
  const isCurrent = stored?.turn === turn;
  const player =
    stored && (await reviewName(database, identity, stored, isCurrent ? name : undefined));
  return {
    formerId,
    name: player?.turn ? undefined : identity.name,
    chosenName: player?.has_chosen ? player.name! : undefined,
    turn: player?.turn ?? 0,
    isKnown: !!player,
    entered: await boardsEntered(database, id),
  };
}

/** The guest's entries become the player's, on each board where they have none. Gives how many those were. */
export async function absorbGuest(
  database: Database,
  seats: Seats,
  identity: Identity,
  guestId: string,
  wanted?: string,
): Promise<number> {
  const guest = await readPlayer(database, guestId);
  if (guestId === identity.id) return 0;
  await seats.handOn(guestId, identity.id);
  if (!guest || hasLeft(guest)) return 0;
  const name = wanted ?? guest.name;
  const naming = guest.name
    ? await allowedName(database, { identity, wanted: name! })
    : { account: identity.account };
  return database.transaction().execute(async (transaction) => {
    for (const id of [identity.id, guestId].sort()) await writePlayer(transaction, id);
    await holdMember(transaction, identity.id, naming);
    const moved = await handEntriesOn(transaction, guestId, identity.id);
    await deletePlayer(transaction, guestId);
    return moved;
  });
}
