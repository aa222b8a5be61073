// How data that this browser holds for somebody else becomes the player's own.
import type { Documents } from '../shell/storage/documents.js';
import { pathOf, type Player } from '../shell/storage/keys.js';
import { mergeData } from '../shell/storage/merge/merge.js';
import { foldersOf, prefixesOf } from '../shell/storage/player-data.js';
import type { Table } from '../shell/storage/table.js';
import { empty, storedData, tellOfChange, transact } from '../shell/storage/transfer.js';
import type { Credentials, Identity } from './identity.js';
import { guestsIn, notesIn, type Profile } from './notes.js';
import { capture } from './sync/capture.js';
import { Ledger } from './sync/ledger.js';
import type { Member } from '../core/protocol/players.js';

/** A save, a day or a result, in either format. */
const GAME_DOCUMENT = /^[^/]+\/[^/]+\/(save|days|daily-|statistics)/;

type Heir = (
  former: Profile,
  own: Profile | undefined,
) => [former?: Profile, own?: Profile] | undefined;

async function profileOf(
  table: Table,
  server: string,
  player: Player,
): Promise<Profile | undefined> {
  return notesIn(table, server, player).get<Profile>('profile');
}

async function moveNotes(
  from: Documents,
  to: Documents,
  [former, own]: NonNullable<ReturnType<Heir>>,
): Promise<void> {
  for (const name of await from.names()) {
    if (name.startsWith('room/')) to.set(name, await from.get(name));
    from.delete(name);
  }
  if (former) from.set('profile', former);
  if (own) to.set('profile', own);
}

async function moveData(table: Table, from: Player, to: Player): Promise<string[]> {
  const data = await storedData(table, from);
  await mergeData(table, to, data);
  for (const folder of foldersOf(data)) await empty(table, pathOf(from, folder));
  return foldersOf(data);
}

/** `heir` gives the two profiles as they are to be, or nothing if the data is not the player's. */
async function inherit({ server, player }: Credentials, guest: Player, heir: Heir): Promise<void> {
  const from = { ...guest, memory: player.memory };
  const work = async (table: Table): Promise<string[]> => {
    const profiles = heir(
      (await profileOf(table, server, from)) ?? {},
      await profileOf(table, server, player),
    );
    if (!profiles) return [];
    await moveNotes(notesIn(table, server, from), notesIn(table, server, player), profiles);
    return moveData(table, from, player);
  };
  // What a page has left in the journal is part of the data.
  await transact(from, async () => undefined);
  const folders = player.account
    ? await Ledger.open(player, (ledger) => asOld(ledger, work))
    : await transact(player, work);
  tellOfChange(from, folders);
  tellOfChange(player, folders, 'merged');
}

/** It undoes nothing that the account has had changed or deleted elsewhere. */
async function asOld(ledger: Ledger, work: (table: Table) => Promise<string[]>): Promise<string[]> {
  await capture(ledger);
  const folders = await work(ledger.table);
  await capture(ledger, 0);
  return folders;
}

/** Version 0.1 kept a named guest under the `storage-key` alone, with a secret but no name of their own. */
export function adoptNamedGuest(credentials: Credentials): Promise<void> {
  return inherit(credentials, { key: credentials.player.key }, (former, own) => {
    const isTheirs =
      !own && former.secret && former.turn === undefined && !former.name && !former.owner;
    return isTheirs ? [undefined, former] : undefined;
  });
}

/** Version 0.1 kept a signed-in user there too. Gives whether there was anything of theirs. */
export async function adoptUser(
  credentials: Credentials,
  { formerId, isKnown }: Member,
): Promise<boolean> {
  const { server, player } = credentials;
  const owned = await transact(player, async (table) => {
    const guests = await guestsIn(table, server);
    const profiles = await Promise.all(guests.map((guest) => profileOf(table, server, guest)));
    return guests.filter((_, index) => profiles[index]?.owner === formerId);
  });
  for (const guest of owned) {
    await inherit(credentials, guest, ({ secret, name, agrees, owner }, own = {}) => {
      // What the server holds after such a deletion was played on another device since, and stays.
      const deletion = agrees === false && !own.turn && (isKnown ? { agrees } : { turn: 1 });
      return owner === formerId
        ? [
            { secret, turn: 0 },
            { ...own, name: own.name ?? name, ...deletion },
          ]
        : undefined;
    });
  }
  return owned.length > 0;
}

async function hasGames(table: Table, guest: Player): Promise<boolean> {
  for (const [, prefix] of prefixesOf(pathOf(guest))) {
    if ((await table.keys(prefix)).some((key) => GAME_DOCUMENT.test(key.slice(prefix.length))))
      return true;
  }
  return false;
}

/** The guests who may be the player before they signed in, have games, and have not been turned down. */
export function guestsToOffer({ credentials, profile }: Identity): Promise<Player[]> {
  const { server, player } = credentials;
  const keys = [...new Set([player.key, ''])].filter((key) => !profile.declined?.includes(key));
  return transact(player, async (table) => {
    const offers = keys.map(async (key) => {
      const isSomebodys = (await profileOf(table, server, { key }))?.owner;
      return !isSomebodys && (await hasGames(table, { key })) ? { key } : [];
    });
    return (await Promise.all(offers)).flat();
  });
}

/** The server is asked first: if it fails, nothing has moved, and doing its part twice does no harm. */
export async function bringAlong(identity: Identity, guest: Player): Promise<void> {
  const { credentials, name } = identity;
  const { secret } =
    (await transact(credentials.player, (table) => profileOf(table, credentials.server, guest))) ??
    {};
  if (secret) {
    await identity.call('me/guest', {
      method: 'POST',
      body: { secret, name },
      expect: ({ moved }) => Number.isInteger(moved),
    });
  }
  await inherit(credentials, guest, () => []);
}
