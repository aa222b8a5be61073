import { createStore, entries, set } from 'idb-keyval';

const store = createStore('parlour', 'values');

/** What is stored for a game's player, also what has been set aside, as `[key, value]` pairs. */
export async function storedFor(game) {
  const player = `@${game.getAttribute('storage-key')}/`;
  return (await entries(store)).filter(([key]) => key.includes(player));
}

export async function storedDocument(game, name) {
  const found = (await storedFor(game)).find(
    ([key]) => key.startsWith('v2/@') && key.endsWith(`/${game.record.game}/${name}`),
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

/** Makes a window's database wait with opening, until the function that this gives is called. */
export function delayDatabase(window) {
  const { open } = window.IDBFactory.prototype;
  const waiting = [];
  window.IDBFactory.prototype.open = function (...args) {
    const late = {};
    waiting.push(() => {
      const request = open.apply(this, args);
      request.onupgradeneeded = () =>
        Object.assign(late, { result: request.result }).onupgradeneeded();
      request.onsuccess = () => Object.assign(late, { result: request.result }).onsuccess();
    });
    return late;
  };
  return () => {
    window.IDBFactory.prototype.open = open;
    for (const answer of waiting) answer();
  };
}

/** Makes each of a window's transactions take longer, as on a slow disk that does answer. */
export function slowDownCommits(window, milliseconds) {
  Object.defineProperty(window.IDBTransaction.prototype, 'oncomplete', {
    set(listener) {
      this.addEventListener('complete', () => window.setTimeout(listener, milliseconds));
    },
  });
}

/** As a `jsonb` column gives it back. */
export function withSortedKeys(data) {
  const byLength = ([one], [other]) => one.length - other.length || (one < other ? -1 : 1);
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(byLength))
      : value;
  return JSON.stringify(data, sorted);
}
