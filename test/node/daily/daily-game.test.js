import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CATALOGUE } from '../../../src/catalogue.ts';
import { dailyGame } from '../../../src/daily/daily-game.ts';

const day = '2027-01-05';

test('each game of the catalogue has a daily game, under the name of its rules', async () => {
  for (const { name, rules } of CATALOGUE) {
    const { game, seed } = await dailyGame(name, { day });
    assert.deepEqual([game, seed], [rules, '@2027-01-05']);
  }
});

test('series and options go into seed and config', async () => {
  assert.deepEqual(
    await dailyGame('qombi-game', { day, series: 'News', options: { timed: true } }),
    {
      game: 'qombi',
      config: { timed: true, learn: false, oneLayout: true },
      seed: 'news@2027-01-05',
    },
  );
});

test('the day defaults to today', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'], now: new Date(2028, 1, 29, 12) });
  assert.equal((await dailyGame('hearts')).seed, '@2028-02-29');
});

for (const [game, request, code, message] of [
  ['chess', {}, 'bad-game', /"chess" names no daily game/],
  ['card-table', {}, 'bad-game', /klondike, freecell/],
  ['qombi', { day: '2027-02-30' }, 'bad-config', /not "2027-02-30"/],
  ['qombi', { day: '5 January' }, 'bad-config', /like 2027-01-05/],
  ['qombi', { series: 7 }, 'bad-config', /series is a text/],
  ['spider', { options: { draw: 3 } }, 'bad-config', /no option "draw". It has suits/],
  ['spider', { options: { suits: 3 } }, 'bad-config', /1, 2 or 4, not 3/],
  ['mines', { options: { columns: 99 } }, 'bad-config', /columns is a whole number/],
  ['marbles', { options: { level: 99 } }, 'bad-config', /no level 99/],
]) {
  test(`${game} with ${JSON.stringify(request)} is refused`, () =>
    assert.rejects(dailyGame(game, request), { name: 'ParlourError', code, message }));
}
