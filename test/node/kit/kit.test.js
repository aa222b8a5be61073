import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkRules, defineGame, defineRules } from '../../../src/kit.ts';
import { verify } from '../../../src/rules.ts';
import { counting } from '../../support/counting.js';
import { dailyGame } from '../../../src/daily.ts';

const add = (count) => ({ type: 'add', count });
const recordOf = (...moves) => ({
  version: 1,
  game: 'counting',
  rulesVersion: 1,
  config: {},
  seed: '',
  moves,
});
const fail = (message) => () => {
  throw new Error(message);
};

describe('defineRules', () => {
  it('accepts listed moves, whatever order their keys are in, and no others', () => {
    const rules = [defineRules(counting)];
    assert.deepEqual(verify(recordOf(add(2), { count: 2, type: 'add' }, add(1)), rules), {
      score: 5,
      outcome: 'won',
    });
    assert.throws(
      () => verify(recordOf(add(1), add(99)), rules),
      /Move 2.*not among the legal moves/,
    );
    assert.throws(() => verify(recordOf({ ...add(1), more: 1 }), rules), /Move 1/);
    assert.throws(() => verify(recordOf(add(2), add(2), add(2), add(1)), rules), /Move 4.*over/);
  });

  it('leaves unlisted moves to rules that check their own, and passes their reason on', () => {
    const play = (state, move) =>
      move.count > 3 ? fail('Too many.')() : counting.play(state, move);
    const rules = defineRules({ ...counting, checksMoves: true, play });
    assert.deepEqual(rules.play(rules.start(), add(3)), { total: 3 });
    assert.throws(() => rules.play(rules.start(), add(4)), {
      code: 'illegal-move',
      message: 'Too many.',
    });
  });

  for (const [change, message] of [
    [{ play: fail('Oops') }, /^rules.play threw: Oops/],
    [{ play: (state) => Object.assign(state, { total: 1 }) }, /^rules.play threw: .*read only/],
    [{ play: () => undefined }, /^rules.play must give plain JSON, but state is undefined/],
    [{ score: ({ total }) => (total ? NaN : 0) }, /^rules.score must give a number, not NaN/],
    [{ outcome: ({ total }) => (total ? 'over' : 'playing') }, /^rules.outcome must give one of/],
    [{ legalMoves: () => [1] }, /^rules.legalMoves must give a list of objects/],
  ]) {
    it(`takes up no state after a fault: ${message.source}`, () => {
      const rules = defineRules({ ...counting, ...change });
      const state = rules.start();
      assert.throws(() => rules.play(state, add(1)), { code: 'bad-game', message });
      assert.deepEqual(state, { total: 0 });
    });
  }
});

describe('checkRules', () => {
  it('finds nothing in sound rules, guarded or not', () => {
    assert.deepEqual([checkRules(counting), checkRules(defineRules(counting))], [[], []]);
  });

  let calls = 0;
  for (const [change, kind, message] of [
    [{ start: () => ({ total: 0, luck: Math.random() }) }, 'impure', /rules.start gives different/],
    [
      { play: (state, { count }) => ((state.total += count), state) },
      'impure',
      /rules.play changes its arguments/,
    ],
    [{ score: () => calls++ }, 'impure', /rules.score gives different/],
    [{ start: () => ({ total: 0, seen: [new Set()] }) }, 'not-json', /\.seen\[0\] is a Set/],
    [
      { play: (state, move) => (state.total === 3 ? fail('No.')() : counting.play(state, move)) },
      'refused',
      /refuses .*which is listed: No\./,
    ],
    [{ legalMoves: ({ total }) => (total ? [] : [add(1)]) }, 'stuck', /lists no move/],
    [{ seats: { count: () => 2, toMove: () => [2] } }, 'invalid', /gives \[2\] at a table of 2/],
  ]) {
    it(`reports ${message.source}`, () => {
      for (const rules of [{ ...counting, ...change }, defineRules({ ...counting, ...change })]) {
        const [problem, ...others] = checkRules(rules);
        assert.deepEqual([problem.kind, others], [kind, []]);
        assert.match(problem.message, message);
        if (kind === 'refused')
          assert.equal(problem.moves.reduce(counting.play, { total: 0 }).total, 3);
      }
    });
  }
});

describe('defineGame', () => {
  const sound = {
    tag: 'count-up',
    rules: counting,
    texts: { title: 'Count', goal: 'Reach 5.' },
    render: () => '',
  };

  it('runs without a DOM, and gives rules for verify', () => {
    assert.throws(() => verify(recordOf(add(3)), [defineGame(sound).rules]), /Move 1/);
  });

  for (const [change, member] of [
    [{ tag: 'Count' }, 'tag'],
    [{ tag: 'qombi-game' }, 'tag'],
    [{ render: undefined }, 'render'],
    [{ texts: { title: 'Count' } }, 'texts.goal'],
    [{ rules: { ...counting, score: 3 } }, 'rules.score'],
    [{ rules: { ...counting, game: 'qombi' } }, 'rules.game'],
    [{ rules: { ...counting, seats: { count: 2 } } }, 'rules.seats.count'],
    [{ styles: 'p {}' }, 'styles'],
    [{ options: { size: [] } }, 'options.size'],
    [{ options: { seed: ['a'] } }, 'options.seed'],
    [{ actions: { pass: { keys: 'x', run() {} } } }, 'actions.pass.keys'],
    [{ translations: { de: { title: 3 } } }, 'translations.de.title'],
    [{ annouce() {} }, '"annouce"'],
  ]) {
    it(`names ${member} in ${JSON.stringify(change).slice(0, 50)}`, () => {
      assert.throws(
        () => defineGame({ ...sound, ...change }),
        ({ code, message }) => code === 'bad-game' && message.startsWith(`${member} `),
      );
    });
  }
});

describe('a game of an author’s', () => {
  const basics = { texts: { title: 'Count', goal: 'Reach 5.' }, render: () => '' };

  it('has a daily game, by its tag or its class', async () => {
    const daily = (day) => ({ size: day.endsWith('5') ? 4 : 3 });
    const Count = defineGame({
      ...basics,
      tag: 'count-daily',
      rules: counting,
      options: { size: [3, 4] },
      daily,
    });
    const expected = { game: 'counting', config: { size: 4 }, seed: '@2027-01-05' };
    for (const game of ['count-daily', Count])
      assert.deepEqual(await dailyGame(game, { day: '2027-01-05' }), expected);
    assert.deepEqual((await dailyGame(Count, { day: '2027-01-05', options: { size: 3 } })).config, {
      size: 3,
    });
  });

  it('may have the name of a game that was built in later', () => {
    const { rules } = defineGame({
      ...basics,
      tag: 'my-sudoku',
      rules: { ...counting, game: 'sudoku' },
    });
    assert.equal(verify({ ...recordOf(add(2)), game: 'sudoku' }, [rules]).score, 2);
  });

  for (const [changes, message] of [
    [{ unit: 'fewer' }, /^texts.unit must be/],
    [{ hint: () => undefined }, /^hint needs rules.hints/],
    [{ draft: new Set() }, /^draft must be plain JSON/],
  ]) {
    it(`is refused: ${message.source}`, () => {
      assert.throws(
        () => defineGame({ ...basics, tag: 'count-bad', rules: counting, ...changes }),
        { message },
      );
    });
  }
});
