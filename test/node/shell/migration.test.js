import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { usual } from '../../../src/qombi/manifest.ts';
import { qombi } from '../../../src/rules.ts';
import { seal } from '../../../src/shell/storage/envelope.ts';
import { carryOverDocuments, carryOverGames } from '../../../src/shell/storage/earlier-formats.ts';
import { Store } from '../../../src/shell/storage/store.ts';

const FOLDER = 'qombi-game/qombi/';
const { values } = JSON.parse(readFileSync('test/fixtures/releases/1/places.json', 'utf8')).data;
const released = Object.entries(values)
  .filter(([key]) => key.startsWith(FOLDER))
  .map(([key, value]) => [`@/${key}`, value]);

/** A database whose transactions are whole or undone, and which fails at its `writesLeft`th write. */
function database(entries, writesLeft = Infinity) {
  const db = { values: new Map(structuredClone(entries)), problems: [] };
  const memory = async (work) => {
    const draft = new Map(db.values);
    const writing = (write) => (key, value) => {
      if (writesLeft-- === 0) throw new Error('Interrupted.');
      write(key, structuredClone(value));
    };
    const result = await work({
      get: async (key) => structuredClone(draft.get(key)),
      keys: async (prefix) => [...draft.keys()].filter((key) => key.startsWith(prefix)),
      put: writing((key, value) => draft.set(key, value)),
      delete: writing((key) => draft.delete(key)),
    });
    db.values = draft;
    return result;
  };
  db.store = new Store({ key: '', memory }, FOLDER, {
    warn: (problem) => db.problems.push(problem),
  });
  db.open = async () => {
    await carryOverDocuments(db.store, {});
    await carryOverGames(db.store, {
      rules: qombi,
      place: { fixed: {}, usual },
      attributes: {},
    });
    return db;
  };
  return db;
}

describe('the migration from format 1', () => {
  it('works out the pages of saves and streaks that have not been visited', async () => {
    const { values: migrated, store } = await database(released).open();
    const names = [...migrated.keys()]
      .filter((key) => !key.includes('#'))
      .map((key) => key.split(FOLDER)[1]);
    assert.deepEqual(names.filter((name) => !name.startsWith('save-')).sort(), [
      'daily-save',
      'daily-save?series=news',
      'days',
      'days?series=news',
      'idle-saves',
      'save?seed=fixed&timed=true',
      'statistics',
    ]);
    assert.deepEqual(Object.keys(await store.read('days')).sort(), [
      '2026-03-01',
      '2026-03-02',
      '2026-03-03',
    ]);
  });

  it('comes to the same end wherever it is interrupted', async () => {
    const whole = await database(released).open();
    let interrupted = 0;
    for (
      let db;
      (db = await database(released, interrupted).open()).problems.length;
      interrupted++
    ) {
      assert.deepEqual((await db.open()).values, whole.values);
    }
    assert.ok(interrupted > 20);
  });

  it('adds what a page with the old script has stored since', async () => {
    const db = await database(released).open();
    const { played } = (await db.store.read('statistics')).tallies.untimed;
    const tally = {
      ranking: 'high-score',
      played: 1,
      lost: 1,
      totalScore: 0,
      totalSeconds: 9,
      best: [],
    };
    db.values.set(`@/${FOLDER}statistics`, seal({ recent: ['x'], tallies: { untimed: tally } }, 1));
    await db.open();
    assert.equal((await db.store.read('statistics')).tallies.untimed.played, played + 1);
  });

  it('marks an ending that was never counted, and sets a damaged value aside unchanged', async () => {
    const spoilt = released.map(([key, value]) => {
      const { snapshot } = value.data;
      if (key.endsWith('statistics')) return [key, { ...value, checksum: 1 }];
      return [
        key,
        snapshot
          ? seal({ ...value.data, snapshot: { ...snapshot, counted: undefined } }, 1)
          : value,
      ];
    });
    const db = await database(spoilt).open();
    const aside = [...db.values].filter(([key]) => key.startsWith('!aside/'));
    assert.deepEqual(
      aside.map(([, value]) => value),
      [new Map(spoilt).get(`@/${FOLDER}statistics`)],
    );
    assert.deepEqual(
      [db.problems, (await db.store.read('daily-save')).uncounted],
      [['storage-damaged'], true],
    );
  });
});
