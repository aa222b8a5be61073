import { fingerprint } from '../../core/hash.js';
import { queryOf } from '../../core/identity.js';
import type { GameStore } from '../../shell/index.js';
import { levelsOf, type LevelSource } from './level-source.js';
import { isSameSet, provenanceOf, type Provenance } from './provenance.js';

const FIRST = 'first';

/** One path, or the property, may serve several sets. The first that is met is no variant, and keeps the days from before. */
export async function variantOf(
  store: GameStore,
  source: LevelSource,
): Promise<string | undefined> {
  const keys = levelsOf(source).map(({ key }) => key);
  const met = source.provenance ?? provenanceOf(fingerprint(keys), keys);
  const list = `sets${queryOf({ levelset: source.id })}`;
  const known = Object.entries((await store.read<Record<string, Provenance>>(list)) ?? {});
  const [name = known.length ? fingerprint(met.sample) : FIRST, set] =
    known.find(([, other]) => isSameSet(other, met.address, keys)) ?? [];
  if (`${set?.sample}` !== `${met.sample}`) store.patch(list, { [name]: met });
  return name === FIRST ? undefined : name;
}
