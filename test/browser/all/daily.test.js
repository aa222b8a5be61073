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
import { withoutMotion } from '../../support/motion.js';
import { sharedBy } from '../../support/sharing.js';

const realNow = Date.now;
const address = location.href;
const setClock = (moment) => (Date.now = () => Date.parse(moment));
const textOf = (game, selector) => game.find(selector)?.textContent.replace(/\s+/g, ' ').trim();
const comeBack = () => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));

describe('the daily game, over several days', () => {
  let player;
  const open = (more) => mount('qombi-game', { daily: 'UTC', 'storage-key': player, ...more });
  const history = async () => (await readDailies({ storageKey: player, timeZone: 'UTC' }))[0];

  async function winOn(day, more) {
    setClock(`${day}T12:00:00Z`);
    const game = await open(more);
    qombi.win(game);
    await game.saved;
    return game;
  }

  beforeEach(() => {
    player = newPlayer();
    return withoutMotion();
  });

  afterEach(() => {
    Date.now = realNow;
    window.history.replaceState(null, '', address);
  });

  it('tells the host of the streak and the stars, and a page reads them without a game', async () => {
    (await winOn('2027-01-04')).remove();
    const game = await winOn('2027-01-05');
    const [{ streak, stars, score, elapsed }] = game.heard('game-end');
    expect([streak, [1, 2, 3].includes(stars), elapsed >= 0]).to.deep.equal([2, true, true]);
    const { days, ...rest } = await history();
    expect(rest).to.deep.equal({
      game: 'qombi',
      series: '',
      options: {},
      streak: 2,
      bestStreak: 2,
    });
    expect(days['2027-01-05']).to.include({ outcome: 'finished', score, stars });
    await until(() => game.findAll('.ending .earned').length === stars);
    expect(textOf(game, '.feat')).to.equal(`${score} points`);
    await expectAccessible(game);
    await chooseFromMenu(game, 'statistics');
    await until(() => game.findAll('.calendar [data-outcome]').length === 2);
    expect(game.findAll('.chart rect')).to.have.length(2);
    await expectAccessible(game);
  });

  for (const [lang, first] of [
    ['en-US', 'Sun'],
    ['en-GB', 'Mon'],
  ]) {
    it(`begins the weeks of its calendar on ${first} in ${lang}`, async function () {
      if (!Intl.Locale.prototype.getWeekInfo) this.skip();
      const game = await winOn('2027-01-05', { lang });
      await chooseFromMenu(game, 'statistics');
      expect(await until(() => textOf(game, '.calendar th'))).to.equal(first);
      expect(game.find('.calendar [aria-current]').cellIndex).to.equal(first === 'Sun' ? 2 : 1);
    });
  }

  it('records a game of the archive, which mends no streak', async () => {
    (await winOn('2027-01-03')).remove();
    (await winOn('2027-01-05')).remove();
    const game = await winOn('2027-01-05', { day: '2027-1-4' });
    expect(textOf(game, '.banner')).to.equal('Archive · Jan 4, 2027');
    const { streak, bestStreak, days } = await history();
    expect([streak, bestStreak, days['2027-01-04'].archive]).to.deep.equal([1, 1, true]);
  });

  for (const [day, words] of [
    ['2027-01-06', 'is not out yet'],
    ['2027-02-30', 'There is no day 2027-02-30'],
  ]) {
    it(`says why ${day} cannot be played`, async () => {
      setClock('2027-01-05T23:59:00Z');
      const game = await open({ day });
      expect(textOf(game, '[role=alert]')).to.contain(words);
      expect(game.heard('game-error').map(({ code }) => code)).to.deep.equal(['bad-attribute']);
    });
  }

  it('names the streak before New game ends it', async () => {
    for (const day of ['2027-01-03', '2027-01-04']) (await winOn(day)).remove();
    setClock('2027-01-05T12:00:00Z');
    const game = await open();
    game.play(game.legalMoves()[0]);
    await game.saved;
    expect((await history()).underway).to.equal('2027-01-05');
    await clickOn(game, '[data-action=new-game]');
    await until(() => textOf(game, '#question')?.includes('ends your streak of 2 days'));
    await clickInDialog(game, 'Give up');
    await until(() => game.heard('game-start').at(-1).practice);
    await game.saved;
    expect((await history()).streak).to.equal(0);
  });

  it('offers the new game at midnight, and deals it to a page that nobody has touched', async () => {
    setClock('2027-01-05T23:59:59.900Z');
    const [finished, untouched] = [await open(), await open({ 'storage-key': newPlayer() })];
    qombi.win(finished);
    await until(() => textOf(finished, '.streak')?.includes('Next in 0 h 1 min'));
    setClock('2027-01-06T00:00:01Z');
    await until(() => untouched.record.seed === '@2027-01-06');
    await until(() => textOf(finished, '.ending .primary') === 'Play today’s');
    await clickOn(finished, '.ending .primary');
    await until(() => finished.heard('game-start').length === 2);
    expect(finished.heard('game-start').at(-1)).to.include({ day: '2027-01-06', practice: false });
  });

  it('offers today’s game on return, and after yesterday’s is finished late', async () => {
    setClock('2027-01-05T23:50:00Z');
    const game = await open();
    game.play(game.legalMoves()[0]);
    setClock('2027-01-06T00:05:00Z');
    comeBack();
    await until(() => textOf(game, '.banner button') === 'Play today’s');
    qombi.win(game);
    await until(() => textOf(game, '.streak') === 'Streak 1 A new game is out.');
  });

  it('marks practice in what it shares, and sets no mark with it', async () => {
    const game = await winOn('2027-01-05');
    const real = await sharedBy(game);
    expect(real.url).to.equal(`${address}&parlour-qombi-game=qombi.2027-01-05.${game.score}`);
    expect(real.text).to.match(/^Qombi · Jan 5, 2027\n★[★☆]{2} .*\nStreak: 1$/s);
    await clickOn(game, '.ending [data-action=next]');
    await until(() => !game.record.moves.length);
    qombi.win(game);
    const practice = await sharedBy(game);
    expect(practice.text)
      .to.match(/^Qombi · Jan 5, 2027 · Practice\n/)
      .and.not.contain('Streak');
    expect(practice.url).to.equal(`${address}&parlour-qombi-game=qombi.2027-01-05`);
  });

  it('shows a friend’s mark, compares the results, and then leaves the address', async () => {
    window.history.replaceState(null, '', `${address}&parlour-qombi-game=qombi.2027-01-05.3`);
    setClock('2027-01-05T12:00:00Z');
    const game = await open();
    expect(textOf(game, '.banner span')).to.equal('To beat: 3 points');
    qombi.win(game);
    await until(() => textOf(game, '.comparison') === 'You beat your friend’s 3 points!');
    expect([location.href, (await history()).streak]).to.deep.equal([address, 1]);
  });

  it('goes back from a friend’s game for good, and counts only the first go at it', async () => {
    const link = btoa(JSON.stringify(['theirs', {}, 'qombi', 9999])).replaceAll('=', '');
    window.history.replaceState(null, '', `${address}&parlour-qombi-game=${link}`);
    const game = await open();
    qombi.win(game);
    await until(() => textOf(game, '.comparison')?.includes('stays ahead with 9,999 points'));
    await game.newGame();
    qombi.win(game);
    expect(await gamesCounted(game)).to.equal(1);
    await clickOn(game, '.banner button');
    await until(() => game.record?.seed.startsWith('@'));
    expect([location.href, (await revisit(game)).record.seed]).to.deep.equal([
      address,
      game.record.seed,
    ]);
  });

  it('gives a FreeCell link to FreeCell alone', async () => {
    window.history.replaceState(null, '', `${address}&parlour-card-table=freecell.2026-01-05.90`);
    const game = await mount('card-table', { game: 'freecell' });
    expect(textOf(game, '.banner b')).to.equal('To beat: 90 moves');
    game.game = 'klondike';
    await game.ready;
    expect(game.find('.banner')).to.equal(null);
  });

  it('shows the slot of the outcome', async () => {
    const game = await winOn('2027-01-05');
    game.innerHTML = '<p slot="won">Yes</p><p slot="lost">No</p><p slot="end">Bye</p>';
    const shown = () =>
      [...game.children]
        .filter((child) => child.assignedSlot)
        .map((child) => child.textContent)
        .join();
    await until(() => shown() === 'Yes,Bye');
    await game.newGame();
    game.play(game.legalMoves()[0]);
    game.play({ type: 'give-up' });
    await until(() => shown() === 'No,Bye');
  });

  it('sends game-first-move once a game: not for a bot, after an undo or after a reload', async () => {
    const dice = await mount('quimbee-table', { players: 'bot:easy, Ada' });
    await until(() => dice.heard('game-move').length);
    const cards = await mount('card-table');
    cards.play({ type: 'draw' });
    cards.undo();
    const later = await revisit(cards);
    later.play({ type: 'draw' });
    const counts = () => [dice, cards, later].map((game) => game.heard('game-first-move').length);
    expect(counts()).to.deep.equal([0, 1, 0]);
    await later.newGame();
    later.play({ type: 'draw' });
    expect(counts()).to.deep.equal([0, 1, 1]);
  });

  it('joins the days of two devices into one streak', async () => {
    const phone = await winOn('2027-01-04', { 'storage-key': newPlayer() });
    const game = await winOn('2027-01-05');
    await game.importData(await phone.exportData(), { merge: true });
    expect([textOf(game, '.banner span'), await gamesCounted(game)]).to.deep.equal(['Streak 2', 2]);
  });
});
