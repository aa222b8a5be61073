import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Match } from '../../../src/core/match.ts';
import { Saving } from '../../../src/shell/play/saving.ts';
import { readData } from '../../../src/shell/storage/player-data.ts';
import { countGame } from '../../../src/shell/storage/statistics.ts';
import { Store } from '../../../src/shell/storage/store.ts';
import { memoryBackend } from '../../../src/shell/storage/table.ts';
import { applyWrites } from '../../../src/shell/storage/writes.ts';
import { adding } from '../../support/adding.js';

const storeOn = (memory) => new Store({ key: '', memory }, 'tag/adding/', { warn: assert.fail });

async function openTab(memory) {
  const tab = { store: storeOn(memory) };
  const show = (match) => {
    tab.match = match;
    match.subscribe(saving);
    saving.began(match, 'found');
  };
  const saving = new Saving(tab.store, 'save', { rules: adding }, show);
  const save = await saving.read();
  show(save ? saving.matchOf(save) : Match.start(adding, { config: {}, seed: '' }));
  return tab;
}

const settled = () => new Promise(setImmediate);

describe('saves', () => {
  it('hold the record after any run of moves, ticks and undos', async () => {
    const bursts = fc.array(
      fc.tuple(fc.constantFrom('add', 'tick', 'undo'), fc.integer({ min: 1, max: 70 })),
      { maxLength: 8 },
    );
    const property = fc.asyncProperty(bursts, async (steps) => {
      const memory = memoryBackend();
      const { match } = await openTab(memory);
      for (const [type, count] of [['add', 64], ...steps]) {
        for (let step = 0; step < count; step++) {
          if (type === 'undo') match.undo();
          else match.play({ type, count });
        }
      }
      const restored = (await openTab(memory)).match;
      assert.deepEqual(restored.record, match.record);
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
    const { match } = await openTab((work) => memory((table) => work(counting(table))));
    const costs = [];
    for (let move = 0; move < 64 * 20; move++) {
      written = 0;
      match.play({ type: 'add', count: 0 });
      await settled();
      costs.push(written);
    }
    assert.ok(Math.max(...costs.slice(-64)) < Math.max(...costs.slice(0, 64)) + 20);
  });

  it('bring two tabs that take turns at random to one game, which only grows', async () => {
    const property = fc.asyncProperty(fc.array(fc.nat(1), { minLength: 1 }), async (turns) => {
      const memory = memoryBackend();
      const tabs = [await openTab(memory), await openTab(memory)];
      let kept = [];
      for (const [count, turn] of turns.entries()) {
        tabs[turn].match.play({ type: 'add', count });
        await settled();
        const { moves } = (await openTab(memory)).match;
        assert.deepEqual([moves.slice(0, kept.length), tabs[turn].match.moves], [kept, moves]);
        kept = moves;
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 100 });
  });
});

describe('writes', () => {
  const saveOf = (id, status, revision, more) => ({
    kind: 'save',
    name: 'save',
    firstChanged: 0,
    save: { revision, status, moveCount: 0, moves: [], snapshot: { id } },
    ...more,
  });
  const resultOf = (id) => ({
    kind: 'result',
    name: 'days',
    date: 1,
    result: {
      id,
      outcome: 'won',
      score: 5,
      seconds: 1,
      day: '2026-03-01',
      standing: { category: 'all' },
    },
  });
  async function after(...writes) {
    const store = storeOn(memoryBackend());
    await store.transact((documents) => applyWrites(documents, writes));
    return (name) => store.read(name);
  }

  it('do no harm when the journal repeats them after later ones', async () => {
    const early = [saveOf('a', 'underway', ['tab', 1]), resultOf('a')];
    const read = await after(...early, saveOf('b', 'underway', ['tab', 2]), ...early);
    assert.deepEqual(
      [(await read('save')).snapshot.id, (await read('statistics')).tallies.all.played],
      ['b', 1],
    );
  });

  it("count only a day's first attempt", async () => {
    const read = await after(resultOf('a'), resultOf('b'));
    assert.deepEqual(
      [(await read('days'))['2026-03-01'].id, (await read('statistics')).recent],
      ['a', ['a']],
    );
  });

  for (const [stored, written, blind, stays, parked] of [
    ['underway', 'underway', false, 'a'],
    ['underway', 'over', false, 'a'],
    ['untouched', 'over', false, 'b'],
    ['over', 'untouched', false, 'b'],
    ['underway', 'untouched', true, 'a'],
    ['underway', 'underway', true, 'b', 'a'],
    ['over', 'underway', true, 'b'],
  ]) {
    it(`of a game that is ${written}${blind ? ', made blind,' : ''} over another tab's that is ${stored} leave ${stays}`, async () => {
      const read = await after(
        saveOf('a', stored, ['one', 1]),
        saveOf('b', written, ['other', 1], { blind }),
      );
      assert.deepEqual(
        [(await read('save')).snapshot.id, (await read('parked-save'))?.[0].snapshot.id],
        [stays, parked],
      );
    });
  }
});

describe('statistics', () => {
  it('keep the ten best, of which alone the best time comes, and count a game once', async () => {
    const store = storeOn(memoryBackend());
    const count = (id, score, seconds, outcome = 'won') =>
      store.transact((documents) =>
        countGame(documents, { id, score, seconds, outcome, standing: { category: 'all' } }, 0),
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
    [file({ version: 3 }), /format version 3/],
    [
      file({ version: 2, values: { 'a/b/c': { checksum: 1, data: { a: 1 }, version: 2 } } }),
      /damaged at/,
    ],
    [file({ values: { 'a/b/c': { version: 1, checksum: 1, data: 1 } } }), /damaged at "a\/b\/c"/],
    [new Blob(Array(401).fill(new Blob([new Uint8Array(1e6)]))), /larger than 400 MB/],
  ]) {
    it(`is refused with ${message}`, () =>
      assert.rejects(readData(source), { code: 'bad-data', message }));
  }
});
