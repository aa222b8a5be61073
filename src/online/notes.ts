import { fingerprint } from '../core/hash.js';
import { Documents } from '../shell/storage/documents.js';
import { pathOf, type Player } from '../shell/storage/keys.js';
import { transact } from '../shell/storage/transfer.js';

/** What this browser knows of one player's dealings with one server. No export holds it. */
export class Notes {
  readonly #player: Player;
  readonly #path: string;

  constructor(player: Player, server: string) {
    this.#player = player;
    this.#path = `online/${fingerprint(server)}/${pathOf(player)}`;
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
    return transact(this.#player, (table) => work(new Documents(table, this.#path)));
  }
}
