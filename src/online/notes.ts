import { fingerprint } from '../core/hash.js';
import { Documents } from '../shell/storage/documents.js';
import { pathOf, prefixOf, type Player } from '../shell/storage/keys.js';
import type { Table } from '../shell/storage/table.js';
import { transact } from '../shell/storage/transfer.js';

/** The note `profile`. */
export interface Profile {
  /** A guest's. */
  secret?: string;
  /** The one that the player has chosen for the boards. */
  name?: string;
  /** The one that they last had in a room, to be offered again. */
  roomName?: string;
  /** Whether results may be sent. Undefined until the player has said. */
  agrees?: boolean;
  /** As the server counts it. Version 0.1 did not. */
  turn?: number;
  /** Version 0.1 kept a signed-in user's data where a guest's is, and this is their id. */
  owner?: string;
  /** The keys of the guests whose games the player does not want. */
  declined?: string[];
}

function folderOf(server: string): string {
  return `online/${fingerprint(server)}/`;
}

export function notesIn(table: Table, server: string, player: Player): Documents {
  return new Documents(table, folderOf(server) + pathOf(player));
}

/** The guests without a name of whom there is a profile. */
export async function guestsIn(table: Table, server: string): Promise<Player[]> {
  const prefix = prefixOf(`${folderOf(server)}@`);
  return (await table.keys(prefix)).flatMap((name) => {
    const [, key] = /^((?:[^%/]|%2)*)\/profile$/.exec(name.slice(prefix.length)) ?? [];
    return key === undefined ? [] : { key: decodeURIComponent(key) };
  });
}

/** What this browser knows of one player's dealings with one server. No export holds it. */
export class Notes {
  readonly #player: Player;
  readonly #server: string;

  constructor(player: Player, server: string) {
    this.#player = player;
    this.#server = server;
  }

  read<Data>(name: string): Promise<Data | undefined> {
    return this.#transact((documents) => documents.get<Data>(name));
  }

  /** Changes a document as it is stored now, so that what another tab wrote is kept. */
  update<Data>(name: string, change: (stored?: Data) => Data): Promise<Data> {
    return this.#transact(async (documents) => {
      const data = change(await documents.get<Data>(name));
      documents.set(name, data);
      return data;
    });
  }

  #transact<Result>(work: (documents: Documents) => Promise<Result>): Promise<Result> {
    return transact(this.#player, (table) => work(notesIn(table, this.#server, this.#player)));
  }
}
