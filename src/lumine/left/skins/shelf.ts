import { sum } from '../../../core/lists.js';
import type { GameStore } from '../../../shell/index.js';
import { crc32 } from '../../formats/deflate.js';
import { MEGABYTE } from '../../formats/limits.js';

/** As text, the shelves of two devices still fit an account. */
export const SHELF_BYTES = 12 * MEGABYTE;

const PIECE_BYTES = 3 * 4096;

export interface KeptSkin {
  id: string;
  name: string;
  size: number;
}

function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE_BYTES)));
  return text;
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** The player's own skins, each stored as a `.lskin`. */
export class Shelf {
  readonly #store: GameStore;

  constructor(store: GameStore) {
    this.#store = store;
  }

  async list(): Promise<KeptSkin[]> {
    return (await this.#store.read<KeptSkin[]>('skins')) ?? [];
  }

  async read(id: string): Promise<Uint8Array | undefined> {
    const text = await this.#store.read<string>(`skin-${id}`);
    return text === undefined ? undefined : fromBase64(text);
  }

  /** Gives the skin's id, or undefined if there is no room. The same skin is kept only once. */
  add(name: string, packed: Uint8Array): Promise<string | undefined> {
    const kept = { id: crc32(packed).toString(36), name, size: packed.length };
    return this.#store.transact(async (documents) => {
      const others = ((await documents.get<KeptSkin[]>('skins')) ?? []).filter(
        ({ id }) => id !== kept.id,
      );
      if (sum([...others, kept].map(({ size }) => size)) > SHELF_BYTES) return undefined;
      documents.set('skins', [...others, kept]);
      documents.set(`skin-${kept.id}`, toBase64(packed));
      return kept.id;
    });
  }

  async remove(id: string): Promise<void> {
    await this.#store.transact(async (documents) => {
      const all = (await documents.get<KeptSkin[]>('skins')) ?? [];
      documents.set(
        'skins',
        all.filter((kept) => kept.id !== id),
      );
      documents.delete(`skin-${id}`);
    });
  }
}
