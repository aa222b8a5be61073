import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { range } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { Timeline } from '../../../src/core/timeline.ts';
import { qombi, verify } from '../../../src/rules.ts';

const record = (changes) => ({
  version: 1,
  game: 'qombi',
  rulesVersion: 1,
  config: { timed: true },
  seed: 'core',
  moves: [{ type: 'peek' }, { type: 'tick', count: 601 }],
  ...changes,
});

describe('Random', () => {
  it('goes on from its state, and ignores the case and outer spaces of a seed', () => {
    const random = Random.from(' Été ');
    const twin = new Random(Random.from('e\u0301te\u0301').state);
    assert.deepEqual(
      range(5).map(() => random.next()),
      range(5).map(() => twin.next()),
    );
    assert.notEqual(Random.from('été', 1).next(), Random.from('été', 2).next());
  });

  it('shuffles three items into each order equally often, also from neighbouring seeds', () => {
    const counts = {};
    for (const seed of range(6000)) {
      const order = Random.from(`${seed}`).shuffled([1, 2, 3]).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    const chiSquare = Object.values(counts).reduce(
      (total, count) => total + (count - 1000) ** 2 / 1000,
      0,
    );
    assert.equal(Object.keys(counts).length, 6);
    assert.ok(chiSquare < 20.5, `χ² is ${chiSquare}, beyond the 99.9th percentile`);
  });
});

describe('verify', () => {
  it('gives score and outcome', () =>
    assert.deepEqual(verify(record()), { score: 109, outcome: 'playing' }));

  for (const [bad, message] of [
    [null, /no game record/],
    [record({ game: 'chess' }), /no game "chess"/],
    [record({ version: 2 }), /format version 2/],
    [record({ rulesVersion: 7 }), /rules version 7/],
    [record({ seed: 4 }), /no seed/],
    [record({ config: { timed: 'yes' } }), /true or false/],
    [record({ moves: new Array(500_001) }), /more than 500000 moves/],
    [
      record({ moves: [{ type: 'peek' }, { type: 'refill' }] }),
      /^Move 2, {"type":"refill"}, is not allowed: A refill needs/,
    ],
    [record({ moves: [null] }), /^Move 1, null/],
  ]) {
    it(`refuses with ${message}`, () =>
      assert.throws(() => verify(bad), { name: 'ParlourError', message }));
  }
});

describe('Timeline', () => {
  it('cuts ticks into steps, and reaches any of them in any order', () => {
    const timeline = new Timeline(qombi, record(), 2);
    const seconds = [302, 3, 257, 256, 0].map((position) => timeline.stateAt(position).seconds);
    assert.deepEqual([timeline.steps.length, seconds], [302, [601, 4, 512, 510, 0]]);
  });
});
