import { expect } from 'chai';
import { readDailies } from 'parlour-elements/daily';
import 'parlour-elements';
import { qombi } from '../../subjects/qombi.js';
import { gamesCounted } from '../../support/database.js';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  newPlayer,
  revisit,
  until,
} from '../../support/games.js';
import { press } from '../../support/input.js';
import { serving } from '../../support/marbles/files.js';
import { pushes } from '../../support/marbles/pushes.js';
import { levelWith, setOf, TWO_PUSHES } from '../../support/marbles/sets.js';
import { withoutMotion } from '../../support/motion.js';

const [realNow, address] = [Date.now, location.href];
const setDay = (day, time = '12:00') => (Date.now = () => Date.parse(`2027-01-${day}T${time}Z`));
const textOf = (game, selector) => game.find(selector)?.textContent.replace(/\s+/g, ' ').trim();
const move = (game) => game.play(game.legalMoves()[0]);
const shown = ({ record }) => [record.seed, record.moves.length];

describe('a daily game belongs to its day', () => {
  let player;
  const open = (more, tag = 'qombi-game') =>
    mount(tag, { daily: 'UTC', 'storage-key': player, ...more });
  const histories = () => readDailies({ storageKey: player, timeZone: 'UTC' });

  async function leave(game) {
    await game.saved;
    game.remove();
  }

  async function begin(more) {
    const game = await open(more);
    move(game);
    await leave(game);
  }

  async function saveAs(game, name) {
    await chooseFromMenu(game, 'saves');
    (await until(() => game.find('dialog input'))).focus();
    await press(...name);
    await clickInDialog(game, 'Save');
    await until(() => !game.find('dialog'));
  }

  beforeEach(() => {
    player = newPlayer();
    setDay('05');
    return withoutMotion();
  });

  afterEach(() => {
    Date.now = realNow;
    history.replaceState(null, '', address);
  });

  it('opens today’s, offers yesterday’s beside it, and counts both for the streak', async () => {
    await begin();
    setDay('06');
    const game = await open();
    expect([shown(game), textOf(game, '.banner button')]).to.deep.equal([
      ['@2027-01-06', 0],
      'Finish Jan 5',
    ]);
    await clickOn(game, '.banner button');
    await until(() => game.record.seed === '@2027-01-05');
    expect(game.record.moves).to.have.length(1);
    qombi.win(game);
    await until(() => textOf(game, '.ending .primary') === 'Play today’s');
    await clickOn(game, '.ending .primary');
    await until(() => game.record.seed === '@2027-01-06');
    qombi.win(game);
    expect(game.heard('game-end').map(({ streak }) => streak)).to.deep.equal([1, 2]);
  });

  it('opens today’s for a friend’s link, whatever practice was left under way', async () => {
    const game = await open();
    qombi.win(game);
    await game.newGame();
    move(game);
    await leave(game);
    setDay('06');
    history.replaceState(null, '', `${address}&parlour-qombi-game=qombi.2027-01-06.3`);
    expect(shown(await open())).to.deep.equal(['@2027-01-06', 0]);
  });

  it('does not give a game up for the next day’s', async () => {
    const game = await open();
    move(game);
    setDay('06', '00:05');
    await clickOn(game, '[data-action=new-game]');
    await until(() => game.record.seed === '@2027-01-06');
    expect((await histories())[0]).to.deep.include({ days: {}, unfinished: ['2027-01-05'] });
  });

  it('is an archive result if it ends after the next day', async () => {
    await begin();
    setDay('07');
    const game = await open({ day: '2027-01-05' });
    expect([shown(game), textOf(game, '.banner b')]).to.deep.equal([
      ['@2027-01-05', 1],
      'Archive · Jan 5, 2027',
    ]);
    qombi.win(game);
    await game.saved;
    const [{ bestStreak, days }] = await histories();
    expect([bestStreak, days['2027-01-05'].archive]).to.deep.equal([0, true]);
  });

  it('is offered on the games page, and goes on from the archive', async () => {
    await begin();
    setDay('06');
    await begin({ day: '2027-01-04' });
    const page = await open({ games: 'qombi' }, 'parlour-today');
    const state = () => page.find('.state')?.dataset.state;
    const opened = async () =>
      shown(await until(() => page.find('qombi-game')?.record && page.find('qombi-game')));
    expect([state(), textOf(page, '.unfinished')]).to.deep.equal(['play', 'Finish Qombi of Jan 5']);
    await expectAccessible(page);
    await clickOn(page, '.unfinished');
    expect(await opened()).to.deep.equal(['@2027-01-05', 1]);
    await clickOn(page, '[data-action=back]');
    await clickOn(page, '[data-action=archive]');
    await clickOn(page, '[data-day="2027-01-04"]');
    await until(() => textOf(page, 'h3').includes('January 4') && state() === 'continue');
    await clickOn(page, '.card');
    expect(await opened()).to.deep.equal(['@2027-01-04', 1]);
  });

  it('keeps the attempt under a loaded record', async () => {
    const game = await open();
    move(game);
    const attempt = game.record;
    await game.load({ ...attempt, seed: 'other', moves: [] });
    move(game);
    await game.newGame();
    expect(game.record).to.deep.equal(attempt);
    await game.load({ ...attempt, moves: [] });
    expect((await revisit(game)).record).to.deep.equal(attempt);
  });

  it('keeps the attempt under a restored named save', async () => {
    const game = await open({}, 'quimbee-table');
    move(game);
    await saveAs(game, 'Mine');
    game.play(game.legalMoves().at(-1));
    const attempt = game.record;
    await chooseFromMenu(game, 'saves');
    await clickInDialog(game, 'Restore Mine');
    await until(() => game.record.moves.length === 1);
    await game.newGame();
    await game.saved;
    expect([game.record, (await histories())[0].days]).to.deep.equal([attempt, {}]);
  });

  for (const isShared of [false, true]) {
    it(`is practice in a second window that ${isShared ? 'has the same match' : 'has dealt its own'}`, async () => {
      if (isShared) await begin();
      const [one, other] = [await open(), await open()];
      qombi.win(one);
      await until(() => textOf(other, '.banner b').startsWith('Practice'));
      qombi.win(other);
      expect([other.heard('game-end')[0].practice, await gamesCounted(other)]).to.deep.equal([
        true,
        1,
      ]);
    });
  }

  it('has one attempt after an import, which the dialog names', async () => {
    const there = await open({ 'storage-key': newPlayer() });
    qombi.win(there);
    setDay('05', '13:00');
    const game = await open();
    move(game);
    await game.newGame();
    await chooseFromMenu(game, 'settings');
    const files = new DataTransfer();
    files.items.add(new File([JSON.stringify(await there.exportData())], 'data.json'));
    const input = await until(() => game.find('input[type=file]'));
    Object.assign(input, { files: files.files }).dispatchEvent(new Event('change'));
    await until(() =>
      /Jan 5, 2027 was played on both sides.*the file’s/.test(game.shadowRoot.textContent),
    );
    await clickInDialog(game, 'Add');
    await until(async () => (await histories())[0].streak === 1);
  });

  it('has a save and a streak for each set of pictures', async () => {
    const withPictures = (set) =>
      open(
        {
          game: 'memory',
          pictures: [1, 2].map((number) => `/docs/games.jpg?${set}${number} ${number}`).join('|'),
        },
        'card-table',
      );
    const cats = await withPictures('cat');
    while (cats.legalMoves().length) {
      const moves = cats.legalMoves();
      cats.play(moves[Math.floor(Math.random() * moves.length)]);
    }
    await leave(cats);
    const dogs = await withPictures('dog');
    expect([dogs.record.moves, textOf(dogs, '.banner span')]).to.deep.equal([[], 'Streak 0']);
    expect((await withPictures('cat')).record).to.deep.equal(cats.record);
  });

  it('has a streak for each levelset under one path', async () => {
    const [first, second] = [setOf(levelWith('12')), setOf(levelWith('34'))];
    serving({ '/levels?id=1': first, '/levels?id=2': second, '/levels?id=1&signed=b': first });
    const game = await open({ src: '/levels?id=1' }, 'marbles-board');
    pushes(TWO_PUSHES).forEach((push) => game.play(push));
    await leave(game);
    setDay('06');
    const streakAt = async (src) => textOf(await open({ src }, 'marbles-board'), '.banner span');
    expect([await streakAt('/levels?id=2'), await streakAt('/levels?id=1&signed=b')]).to.deep.equal(
      ['Streak 0', 'Streak 1'],
    );
  });

  it('tells two named saves of one name apart after an import', async () => {
    const there = await mount('quimbee-table');
    await saveAs(there, 'Sunday');
    await leave(there);
    const game = await mount('quimbee-table');
    await saveAs(game, 'Sunday');
    await game.importData(await there.exportData(), { merge: true });
    await chooseFromMenu(game, 'saves');
    await until(() => game.find('.save'));
    expect(game.findAll('.save bdi').map(({ textContent }) => textContent)).to.deep.equal([
      'Sunday (2)',
      'Sunday',
    ]);
  });
});
