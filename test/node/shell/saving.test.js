import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Session } from '../../../src/shell/session.ts';
import { countGame } from '../../../src/shell/statistics.ts';
import { Autosave } from '../../../src/shell/storage/autosave.ts';
import { Store } from '../../../src/shell/storage/store.ts';
import { memoryBackend } from '../../../src/shell/storage/table.ts';
import { readData } from '../../../src/shell/storage/transfer.ts';
import { canUndo, takeBack } from '../../../src/shell/undo.ts';

const adding = {
  game: 'adding',
  version: 1,
  start: () => 0,
  play: (total, { count }) => total + count,
  score: (total) => total,
  outcome: () => 'playing',
  canUndo: () => true,
};

function openTab(backend) {
  const store = new Store('@/', assert.fail, backend);
  const tab = {
    store,
    session: Session.start(adding, { config: {}, seed: '' }),
    takeUp: assert.fail,
  };
  return Object.assign(tab, { autosave: new Autosave(tab, adding, 'save') });
}

describe('saves', () => {
  it('hold the record after any run of moves, ticks and undos', async () => {
    const bursts = fc.array(
      fc.tuple(fc.constantFrom('add', 'tick', 'undo'), fc.integer({ min: 1, max: 100 })),
    );
    const property = fc.asyncProperty(bursts, async (steps) => {
      const backend = memoryBackend();
      const { session, autosave, store } = openTab(backend);
      for (const [type, count] of [['add', 64], ...steps]) {
        for (let step = 0; step < count; step++) {
          if (type !== 'undo') session.play({ type, count });
          else if (canUndo(session)) takeBack(session);
        }
        autosave.request();
        await store.settled;
      }
      const restored = await openTab(backend).autosave.readNewer();
      assert.deepEqual(restored.record, session.record);
      assert.equal(restored.state, restored.moves.reduce(adding.play, 0));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('write no more late in a long game than early', async () => {
    const memory = memoryBackend();
    let written = 0;
    const counting = (table) => ({
      ...table,
      put: (key, value) => ((written += JSON.stringify(value).length), table.put(key, value)),
    });
    const { session, autosave, store } = openTab({
      transact: (work) => memory.transact((table) => work(counting(table))),
    });
    const costs = [];
    for (let move = 0; move < 64 * 20; move++) {
      written = 0;
      session.play({ type: 'add', count: 0 });
      autosave.request();
      await store.settled;
      costs.push(written);
    }
    assert.ok(Math.max(...costs.slice(-64)) < Math.max(...costs.slice(0, 64)) + 20);
  });
});

describe('statistics', () => {
  it('keep the ten best, of which alone the best time comes, and count a game once', async () => {
    const store = new Store('@/', assert.fail, memoryBackend());
    const count = (id, score, seconds, outcome = 'won') =>
      store.transact((documents) =>
        countGame(documents, { category: 'all' }, { id, score, seconds }, outcome),
      );
    for (let game = 1; game <= 10; game++) await count(game, game * 10, 100 + game);
    await count('quick but poor', 5, 1);
    await count('lost', 500, 2, 'lost');
    await count(10, 100, 110);
    const { played, lost, best, bestSeconds, totalScore } = (await store.read('statistics')).tallies
      .all;
    assert.deepEqual(
      [played, lost, best.length, best[0].score, bestSeconds, totalScore],
      [12, 1, 10, 100, 101, 1055],
    );
  });
});

describe('a file to import', () => {
  const file = (changes) =>
    JSON.stringify({ format: 'parlour-data', version: 1, values: {}, ...changes });

  it('may have a byte order mark', async () => {
    assert.deepEqual((await readData(Buffer.from(`\uFEFF${file()}`, 'utf16le'))).values, {});
  });

  for (const [source, message] of [
    [file().slice(0, -2), /damaged or no JSON/],
    ['{"name":"another program"}', /no file of Parlour data/],
    [file({ version: 2 }), /format version 2/],
    [file({ values: { 'a/b/c': { version: 1, checksum: 1, data: 1 } } }), /damaged at "a\/b\/c"/],
    [new Uint8Array(20_000_001), /larger than 20 MB/],
  ]) {
    it(`is refused with ${message}`, () =>
      assert.rejects(readData(source), { code: 'bad-data', message }));
  }
});
