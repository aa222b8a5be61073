import { identityOf, queryOf } from '../../core/identity.js';
import { download, type GameStore } from '../../shell/index.js';
import { contentOf } from '../campaign/level-source.js';
import { addressOf, isSameSet, provenanceOf, type Provenance } from '../campaign/provenance.js';
import { MAX_LEVELSET_BYTES } from '../formats/levelset.js';
import { parseLevelset } from '../formats/parse-levelset.js';

/** The editor names the fault, if it has no draft to show in the file's place. */
async function keysAt(src: string): Promise<string[]> {
  try {
    const { chapters } = parseLevelset(await download(src, MAX_LEVELSET_BYTES));
    return chapters.flatMap(({ levels }) => levels.map(contentOf));
  } catch {
    return [];
  }
}

export function pathOf(src = ''): string {
  return src.split('?')[0];
}

/**
 * How the names of a draft's documents end. One path may serve several sets: the first that is met
 * has the plain name, and with it a draft from before they were told apart.
 */
export async function draftQueryOf(store: GameStore, src?: string): Promise<string> {
  const nameFor = (set?: string): string =>
    queryOf(identityOf({ src: pathOf(src), set }, { src: '' }));
  if (!src) return nameFor();
  const address = addressOf(new URL(src, document.baseURI));
  const list = `editor-sets${nameFor()}`;
  const known = Object.entries((await store.read<Record<string, Provenance>>(list)) ?? {});
  const atAddress = known.find(([, set]) => set.address === address);
  if (atAddress) return atAddress[0];
  const keys = await keysAt(src);
  const alike = known.find(([, set]) => isSameSet(set, address, keys));
  if (alike) return alike[0];
  const name = nameFor(known.length ? address : undefined);
  store.patch(list, { [name]: provenanceOf(address, keys) });
  return name;
}
