import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { addDays } from '../../../src/core/calendar.ts';
import { Documents } from '../../../src/shell/storage/documents.ts';
import { previewMerge } from '../../../src/shell/storage/merge/merge.ts';
import { readParked, readSave } from '../../../src/shell/storage/saves.ts';
import { memoryBackend } from '../../../src/shell/storage/table.ts';
import { exportData, importData } from '../../../src/shell/storage/transfer.ts';
import { applyWrites } from '../../../src/shell/storage/writes.ts';

const device = () => ({ key: '', memory: memoryBackend() });
const inGame = (player, work) =>
  player.memory((table) => work(new Documents(table, '@/tag/adding/')));
const read = (player, name) => inGame(player, (documents) => documents.get(name));
const write = (player, ...writes) => inGame(player, (documents) => applyWrites(documents, writes));
const merge = async (into, from) => importData(into, await exportData(from), { merge: true });
const dayOf = (index) => addDays('2027-01-01', index);

function finish(player, number, day) {
  const outcome = number % 3 ? 'won' : 'lost';
  const result = {
    id: `game-${number}`,
    outcome,
    score: number,
    seconds: 1,
    day,
    standing: { category: `${number % 2}` },
  };
  const daily = day && {
    name: 'days',
    game: { snapshot: { id: result.id }, kinds: [], order: [] },
  };
  return write(player, { kind: 'result', result, date: number, ...daily });
}

function save(player, id, moveCount, status = 'underway') {
  const moves = Array(moveCount).fill({ type: 'add', count: 1 });
  const head = { revision: [id, moveCount], status, moveCount, snapshot: { id, origin: {} } };
  return write(player, {
    kind: 'save',
    name: 'save',
    save: { ...head, date: moveCount, moves },
    firstChanged: 0,
  });
}

async function gamesIn(player) {
  const saves = await inGame(player, async (documents) => [
    await readSave(documents, 'save'),
    ...(await readParked(documents, 'save')),
  ]);
  return saves.flatMap((found) => (found ? `${found.snapshot.id}:${found.moves.length}` : []));
}

async function totalsOf(player) {
  const tallies = Object.values((await read(player, 'statistics'))?.tallies ?? {});
  return ['played', 'totalScore'].map((key) =>
    tallies.reduce((total, tally) => total + tally[key], 0),
  );
}

async function assertSecondMergeIdle(into, from) {
  const before = await exportData(into);
  await merge(into, from);
  assert.deepEqual(await exportData(into), before);
}

describe('merging two devices', () => {
  it('counts each game once and unites the days, however often and whichever way they merge', async () => {
    const step = fc.record({
      at: fc.nat(2),
      does: fc.constantFrom('play', 'daily', 'twice', 'save', 'merge'),
      count: fc.integer({ min: 1, max: 70 }),
    });
    const property = fc.asyncProperty(fc.array(step, { maxLength: 10 }), async (steps) => {
      const devices = [device(), device(), device()];
      const [days, saves] = [[], []];
      let games = 0;
      for (const [index, { at, does, count }] of steps.entries()) {
        const [here, there] = [devices[at], devices[(at + 1) % 3]];
        if (does === 'merge') await merge(here, there);
        if (does === 'play') for (let left = count; left--;) await finish(here, ++games);
        if (does === 'daily') await finish(here, ++games, (days[days.length] = dayOf(index)));
        if (does === 'twice') await Promise.all([finish(here, ++games), finish(there, games)]);
        if (does === 'save' && !(await gamesIn(here)).length) {
          await save(here, `open-${index}`, count);
          saves.push(`open-${index}:${count}`);
        }
      }
      const [first, ...others] = devices;
      for (const other of others) await merge(first, other);
      assert.deepEqual(await totalsOf(first), [games, (games * (games + 1)) / 2]);
      assert.deepEqual(Object.keys((await read(first, 'days')) ?? {}).sort(), days);
      assert.deepEqual((await gamesIn(first)).sort(), saves.sort());
      for (const other of devices) await assertSecondMergeIdle(first, other);
    });
    await fc.assert(property, { seed: 14, numRuns: 40 });
  });

  it('takes the later of two saves, and lets another game wait', async () => {
    const [phone, laptop, tablet] = [device(), device(), device()];
    await save(phone, 'one', 3);
    await save(laptop, 'one', 70);
    await save(tablet, 'other', 5);
    await merge(laptop, phone);
    await merge(phone, laptop);
    await merge(tablet, phone);
    assert.deepEqual(await Promise.all([phone, laptop, tablet].map(gamesIn)), [
      ['one:70'],
      ['one:70'],
      ['one:70', 'other:5'],
    ]);
  });

  it('does not go on with a game that the other device has finished', async () => {
    const [phone, laptop] = [device(), device()];
    await save(phone, 'game-1', 3);
    await finish(laptop, 1);
    await save(laptop, 'next', 2);
    await merge(phone, laptop);
    assert.deepEqual(await gamesIn(phone), ['next:2']);
  });

  it('keeps the first attempt at a day that both have played, says so, and keeps the latest 60 games', async () => {
    const [phone, laptop] = [device(), device()];
    await finish(phone, 100, dayOf(69));
    for (let index = 0; index < 70; index++) await finish(laptop, index, dayOf(index));
    const [{ keptDays, takenDays }] = await previewMerge(
      await exportData(phone),
      await exportData(laptop),
    );
    assert.deepEqual([keptDays, takenDays], [[], [dayOf(69)]]);
    await merge(laptop, phone);
    await merge(phone, laptop);
    assert.deepEqual(
      [await read(phone, 'days'), (await totalsOf(phone))[0]],
      [await read(laptop, 'days'), 70],
    );
    const kept = await inGame(phone, (documents) => documents.names('kept-'));
    assert.deepEqual(
      [Object.keys(await read(phone, 'days')).length, kept.length, kept.sort()[0]],
      [70, 60, `kept-days/${dayOf(10)}`],
    );
    assert.equal((await read(phone, `kept-days/${dayOf(69)}`)).snapshot.id, 'game-69');
  });

  it('takes a setting without touching the records, and says so beforehand', async () => {
    const [phone, laptop] = [device(), device()];
    await finish(phone, 1);
    await write(laptop, { kind: 'patch', name: 'settings', changes: { sound: 'rich' } });
    assert.deepEqual(await previewMerge(await exportData(phone), await exportData(laptop)), [
      { game: 'adding', days: 0, results: 0, saves: 0, others: 1, keptDays: [], takenDays: [] },
    ]);
    await merge(phone, laptop);
    assert.deepEqual(
      [await totalsOf(phone), await read(phone, 'settings')],
      [[1, 1], { sound: 'rich' }],
    );
  });

  it('counts once what both devices have from one export of format 1', async () => {
    const file = readFileSync('test/fixtures/releases/1/data.json', 'utf8');
    const [phone, laptop] = [device(), device()];
    await importData(phone, file);
    await importData(laptop, file, { merge: true });
    await merge(phone, laptop);
    const { values } = await exportData(phone);
    const counted = Object.entries(JSON.parse(file).values).filter(([key]) =>
      key.endsWith('/statistics'),
    );
    assert.ok(counted.length > 0);
    for (const [key, { data }] of counted) assert.deepEqual(values[key].data.tallies, data.tallies);
    await assertSecondMergeIdle(phone, laptop);
  });
});
