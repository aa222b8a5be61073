import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Driver } from '../../../src/core/driver.ts';
import { identityOf, queryOf } from '../../../src/core/identity.ts';
import { Match } from '../../../src/core/match.ts';
import { resultOf } from '../../../src/core/result.ts';
import { verify } from '../../../src/rules.ts';
import { adding } from '../../support/adding.js';
import { COSTLY_RECORDS } from '../../support/costly-records.js';

const start = (rules = adding, origin) => Match.start(rules, { config: {}, seed: '', ...origin });
const [add, tick] = ['add', 'tick'].map((type) => (count) => ({ type, count }));

describe('a match', () => {
  it('tells its subscribers in order, until they leave', () => {
    const [match, heard] = [start(), []];
    const leave = match.subscribe({ moved: ({ after }) => heard.push(['first', after]) });
    match.subscribe({ moved: ({ before }) => heard.push(['second', before]) });
    match.play(add(3));
    leave();
    match.undo();
    assert.deepEqual(heard, [
      ['first', 3],
      ['second', 0],
      ['second', 3],
    ]);
  });

  it('merges ticks, and keeps them through an undo', () => {
    const match = start();
    for (const move of [tick(1), tick(2), add(10), tick(4)]) match.play(move);
    assert.deepEqual(
      [match.undo(), match.moves, match.state, match.undo()],
      [true, [tick(7)], 7, false],
    );
  });

  it('plays again what was taken back, until another move is made', () => {
    const match = start();
    for (const move of [add(1), add(2), add(4)]) match.play(move);
    [1, 2, 3].forEach(() => match.undo());
    match.play(tick(10));
    assert.deepEqual([match.redo(), match.redo(), match.state], [true, true, 13]);
    match.play(add(20));
    assert.deepEqual([match.canRedo, match.redo(), match.state], [false, false, 33]);
  });

  it('refuses moves while it is paused', () => {
    const match = start();
    match.setPaused(true);
    assert.throws(() => match.play(add(1)), { code: 'illegal-move' });
  });

  it('has a result that follows from it alone', () => {
    const match = start({ ...adding, realTime: true }, { day: '2026-03-01' });
    const judgement = { standing: { category: 'all' }, rating: { stars: 2, yardstick: 7 } };
    match.play(tick(90));
    const common = {
      id: match.id,
      seconds: 1.5,
      day: '2026-03-01',
      practice: false,
      archive: undefined,
    };
    assert.deepEqual(resultOf(match, judgement), {
      ...common,
      outcome: 'lost',
      score: 90,
      feat: { unit: 'points', value: 90 },
      stars: 0,
      standing: undefined,
    });
    match.play(add(1e6));
    assert.deepEqual(resultOf(match, judgement), {
      ...common,
      outcome: 'won',
      score: 1_000_090,
      feat: { unit: 'points', value: 1_000_090 },
      stars: 2,
      standing: { category: 'all' },
    });
  });
});

describe('the driver', () => {
  it('plays what is due after its delay, but not again after an undo', (context) => {
    context.mock.timers.enable({ apis: ['setTimeout'] });
    const match = start();
    const driver = new Driver(match, () =>
      match.state % 2 ? { move: add(1), delay: 500 } : undefined,
    );
    const stateAfter = (milliseconds) => {
      driver.wake();
      context.mock.timers.tick(milliseconds);
      return match.state;
    };
    match.subscribe(driver);
    match.play(add(1));
    assert.deepEqual([stateAfter(499), stateAfter(1)], [1, 2]);
    match.undo();
    assert.equal(stateAfter(5000), 1);
    match.play(add(2));
    assert.equal(stateAfter(500), 4);
  });
});

describe('an identity', () => {
  it('does not depend on order, on options that are not set, or on a new option at its default', () => {
    const names = [
      identityOf({ draw: 3, seed: 'a #b' }),
      identityOf({ seed: 'a #b', scoring: undefined, draw: 3, redo: true }, { redo: true }),
    ].map(queryOf);
    assert.deepEqual(names, ['?draw=3&seed=a+%23b', '?draw=3&seed=a+%23b']);
  });
});

describe('verify', () => {
  for (const name of ['181 marbles', 'dealing and gathering 16 decks', 'drawing in Klondike']) {
    it(`refuses ${name} past its limit of work, but takes a move a second for an hour`, () => {
      const record = COSTLY_RECORDS[name]();
      assert.throws(() => verify(record), { code: 'bad-record', message: /too much work/ });
      assert.equal(verify({ ...record, moves: record.moves.slice(0, 3600) }).outcome, 'playing');
    });
  }

  it('refuses a move or a config that is nested 20,000 deep', () => {
    const nested = JSON.parse('{"a":'.repeat(20_000) + '1' + '}'.repeat(20_000));
    const record = { version: 1, game: 'none', rulesVersion: 1, config: {}, seed: '', moves: [] };
    for (const changes of [
      { moves: [nested] },
      { config: { table: nested } },
      { version: nested },
    ]) {
      assert.throws(() => verify({ ...record, ...changes }), {
        code: 'bad-record',
        message: /nested/,
      });
    }
  });
});
