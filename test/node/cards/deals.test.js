import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveSpider } from '../../../scripts/cards/spider-solver.mjs';
import { dealsIn } from '../../../src/cards/rules/deals/winnable.ts';
import * as games from '../../../src/cards/rules/index.ts';
import { analyseKlondike } from '../../../src/cards/solver/index.ts';
import * as pyramid from '../../../src/cards/solver/peaks/pyramid.ts';
import * as tripeaks from '../../../src/cards/solver/peaks/tripeaks.ts';
import { addDays } from '../../../src/core/calendar.ts';
import { fingerprint } from '../../../src/core/hash.ts';
import { finishJob } from '../../../src/core/job.ts';
import { range } from '../../../src/core/lists.ts';
import { dailyGame } from '../../../src/daily/daily-game.ts';

const SOLVERS = {
  klondike: (state) => analyseKlondike(state).moves,
  spider: (state) => solveSpider(state, 30 * state.config.suits),
  pyramid: (state) => finishJob(pyramid.job({ state })).moves,
  tripeaks: (state) => finishJob(tripeaks.job({ state })).moves,
};

const lists = {};
for (const name of Object.keys(SOLVERS))
  lists[name] = (await import(`../../../src/cards/rules/deals/${name}.ts`)).WINNABLE;

test('the lists are long enough, and as released: daily games follow from them', () => {
  const sizes = (name) => Object.values(lists[name]).map((list) => dealsIn(list).length);
  assert.deepEqual(Object.keys(lists).map(sizes), [
    [2183, 2258, 351, 810],
    [1191, 877, 778],
    [1037],
    [1004],
  ]);
  assert.equal(fingerprint(lists), '1o7v10b');
});

for (const [name, options, days] of [
  ['klondike', {}, 8],
  ['klondike', { draw: 3 }, 8],
  ['klondike', { scoring: 'vegas' }, 2],
  ['klondike', { draw: 3, scoring: 'vegas' }, 2],
  ['spider', {}, 1],
  ['spider', { suits: 2 }, 1],
  ['spider', { suits: 4 }, 1],
  ['pyramid', {}, 3],
  ['tripeaks', {}, 3],
]) {
  test(`daily games of ${name} ${JSON.stringify(options)} can be won`, async () => {
    for (const offset of range(days)) {
      const { config, seed } = await dailyGame(name, {
        day: addDays('2027-01-01', offset),
        options,
      });
      const [rules, start] = [games[name], games[name].start(config, seed)];
      assert.equal(rules.outcome(SOLVERS[name](start).reduce(rules.play, start)), 'won');
    }
  });
}

test('no daily deal comes twice in a year, and a series has its own', async () => {
  const dealOn = async (offset, series) =>
    (
      await dailyGame('spider', {
        day: addDays('2027-01-01', offset),
        series,
        options: { suits: 4 },
      })
    ).config.deal;
  assert.equal(new Set(await Promise.all(range(365).map((offset) => dealOn(offset)))).size, 365);
  assert.notEqual(await dealOn(0, 'news'), await dealOn(0));
});

test('daily games before 2027 are as they were', async () => {
  for (const [name, options] of [
    ['klondike', { scoring: 'vegas' }],
    ['spider', {}],
    ['hearts', {}],
  ]) {
    assert.deepEqual((await dailyGame(name, { day: '2026-12-31', options })).config, options);
  }
});

test('a numbered deal is the same for any seed', () => {
  const { klondike } = games;
  assert.deepEqual(
    klondike.start({ deal: 5 }, 'one').piles,
    klondike.start({ deal: 5 }, 'two').piles,
  );
  assert.notDeepEqual(klondike.start({ deal: 5 }).piles, klondike.start({ deal: 6 }).piles);
});

test('stopping a Vegas daily finishes it, and any other is lost', async () => {
  const { klondike } = games;
  const outcomeOf = async (options) => {
    const { config, seed } = await dailyGame('klondike', { day: '2027-01-05', options });
    return klondike.outcome(klondike.play(klondike.start(config, seed), { type: 'resign' }));
  };
  assert.deepEqual(
    [await outcomeOf({ scoring: 'vegas' }), await outcomeOf({})],
    ['finished', 'lost'],
  );
});
