import { expect } from 'chai';
import { dailyGame } from '../../../src/daily/daily-game.ts';
import 'parlour-elements/lumine-sweeper';
import { lumineRight } from '../../subjects/lumine.js';
import {
  clickInDialog,
  clickOn,
  mount,
  newPlayer,
  revisit,
  spoken,
  until,
} from '../../support/games.js';
import { press } from '../../support/input.js';

const open = (more) => mount('lumine-sweeper', { mode: 'mines', ...more });
const layoutOf = (game) => game.record.config.layout;

async function setUp(game, ...keys) {
  const { record } = game;
  await clickOn(game, '[data-action=set-up]');
  (await until(() => game.find('dialog select'))).focus();
  await press(...keys);
  await clickInDialog(game, 'Play');
  await until(() => !game.find('dialog') && game.record.seed !== record.seed);
}

describe('the minefield’s layouts', () => {
  const { now } = Date;
  const setClock = (moment) => (Date.now = () => Date.parse(moment));
  afterEach(() => (Date.now = now));

  it('deals puzzles, also for a seed, unless the host asks for the logic board', async () => {
    const player = { 'storage-key': newPlayer() };
    const game = await open(player);
    await setUp(game);
    await game.saved;
    const seeded = await open({ ...player, seed: 'week7' });
    const former = await open({ ...player, seed: 'week7', layout: 'logic' });
    expect([game, seeded, former].map(layoutOf)).to.deep.equal(['puzzle', 'puzzle', 'logic']);
  });

  it('resumes a seeded game that was saved when its board was a logic one', async () => {
    const seeded = { seed: 'week7', columns: 30, rows: 16 };
    const game = await open({ ...seeded, layout: 'logic' });
    game.play({ type: 'uncover', x: 3, y: 3 });
    game.pause();
    // It had that board without asking for it.
    const saved = JSON.stringify(await game.exportData()).replaceAll('layout=logic&', '');
    const later = await open(seeded);
    await later.importData(JSON.parse(saved));
    await until(() => later.state.field.length);
    expect([layoutOf(later), later.state.field]).to.deep.equal(['logic', game.state.field]);
  });

  it('says when it has found no puzzle, also after a reload', async () => {
    const game = await open({ columns: 30, rows: 16, mines: 170, layout: 'puzzle', seed: 'dense' });
    await clickOn(game, '[data-cell="255"]');
    await until(() => spoken(game).includes('No puzzle was found'));
    expect((await revisit(game)).find('.status').textContent).to.contain('No puzzle was found');
  });

  it('remembers the player’s choice', async () => {
    const game = await open();
    await setUp(game, 'ArrowDown');
    const later = await revisit(game);
    await later.newGame();
    expect(layoutOf(later)).to.equal('logic');
  });

  it('leaves an old link its board', async () => {
    const config = { columns: 8, rows: 8, mines: 10, sweeper: true, layout: 'logic', opening: 9 };
    const { href } = location;
    history.replaceState(
      null,
      '',
      `${href}&parlour-lumine-sweeper=${btoa(JSON.stringify(['old', config]))}`,
    );
    const game = await open().finally(() => history.replaceState(null, '', href));
    expect([game.record.seed, game.record.config]).to.deep.equal(['old', config]);
  });

  it('carries a game under way and a streak over into the days of puzzles', async () => {
    const player = { daily: 'UTC', 'storage-key': newPlayer() };
    setClock('2026-12-31T12:00:00Z');
    const begun = await open(player);
    lumineRight.move(begun);
    const win = async (game) => {
      const { seed, config } = game.record;
      game.resume();
      lumineRight.win(game);
      await game.saved;
      const { streak } = await until(() => game.heard('game-end')[0]);
      game.remove();
      return { seed, config, streak };
    };
    await begun.saved;
    begun.remove();
    setClock('2027-01-01T12:00:00Z');
    const days = [
      await win(await open({ ...player, day: '2026-12-31' })),
      await win(await open(player)),
    ];
    setClock('2027-01-02T12:00:00Z');
    days.push(await win(await open({ ...player, layout: 'puzzle' })));
    expect(days.map(({ config, streak }) => `${config.layout} ${streak}`)).to.deep.equal([
      'logic 1',
      'puzzle 2',
      'puzzle 3',
    ]);
    for (const { seed, config } of days)
      expect((await dailyGame('mines', { day: seed.slice(1) })).config).to.deep.equal(config);
  });
});
