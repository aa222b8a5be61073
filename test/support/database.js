import { createStore, entries, set } from 'idb-keyval';

const store = createStore('parlour', 'values');

/** What is stored for a game's player, also what has been set aside, as `[key, value]` pairs. */
export async function storedFor(game) {
  const player = `@${game.getAttribute('storage-key')}/`;
  return (await entries(store)).filter(([key]) => key.includes(player));
}

export async function storedDocument(game, name) {
  const found = (await storedFor(game)).find(
    ([key]) => key.startsWith('@') && key.endsWith(`/${game.record.game}/${name}`),
  );
  return found?.[1].data;
}

export async function gamesCounted(game) {
  await game.saved;
  const tallies = Object.values((await storedDocument(game, 'statistics'))?.tallies ?? {});
  return tallies.reduce((total, { played }) => total + played, 0);
}

export function overwrite(key, value) {
  return set(key, value, store);
}
