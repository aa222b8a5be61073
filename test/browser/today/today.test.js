import { expect } from 'chai';
import { solveMarbles } from '../../../src/marbles/solver/index.ts';
import 'parlour-elements/parlour-today';
import { qombi } from '../../subjects/qombi.js';
import { atRest, clickOn, expectAccessible, mount, newPlayer, until } from '../../support/games.js';
import { isChromium, press, tap } from '../../support/input.js';

const realNow = Date.now;
const realWarn = console.warn;
const address = location.href;

const setDay = (day, time = '12:00') => (Date.now = () => Date.parse(`${day}T${time}:00Z`));
const open = (more) => mount('parlour-today', { games: 'qombi, marbles', daily: 'UTC', ...more });
const card = (name) => `[data-game=${name}]`;
const stateOf = (page, name) => page.find(`${card(name)} .state`)?.dataset.state;
const streakOf = (page, name) => page.find(`${card(name)} .streak`)?.textContent.trim();
const marksOf = (page, name) => page.findAll(`${card(name)} i`).map(({ dataset }) => dataset.mark);
const namesOn = (page) => page.findAll('.card').map(({ dataset }) => dataset.game);
const focusOf = (page) => page.shadowRoot.activeElement;
const isDone = (page, name) => ['won', 'finished'].includes(stateOf(page, name));

async function gameOn(page, tag = '[part=game]') {
  const game = await until(() => page.find(tag));
  await game.ready;
  return game;
}

async function enter(page, name) {
  await clickOn(page, card(name));
  return gameOn(page);
}

async function leave(page) {
  await clickOn(page, '[data-action=back]');
  await until(() => page.find('.card'));
}

async function winQombi(page) {
  qombi.win(await enter(page, 'qombi'));
  await leave(page);
  await until(() => isDone(page, 'qombi'));
}

async function shownAfterGame(page, selector) {
  await until(() => page.find(selector)?.offsetHeight);
  const { shadowRoot } = page.find('[part=game]');
  for (const animation of shadowRoot.getAnimations()) animation.cancel();
  return page.find(selector);
}

function catchShares() {
  const shares = [];
  const value = async (data) => void shares.push(data);
  Object.defineProperty(navigator, 'share', { configurable: true, value });
  return shares;
}

describe('<parlour-today>', () => {
  beforeEach(() => setDay('2027-03-10'));

  afterEach(() => {
    Date.now = realNow;
    console.warn = realWarn;
    history.replaceState(null, '', address);
    sessionStorage.clear();
    delete navigator.share;
  });

  it('loads a game only when it is opened, and hands its attributes on', async () => {
    const handed = { seed: 'News', theme: 'dark', sound: 'beep', controls: 'minimal', lang: 'de' };
    const page = await open({ games: 'mines qombi', ...handed });
    expect(page.find('h2').textContent).to.equal('Spiele des Tages');
    expect(customElements.get('lumine-sweeper')).to.equal(undefined);
    const game = await enter(page, 'mines');
    expect(game).to.include({ ...handed, daily: 'UTC', storageKey: page.storageKey });
    expect(game.record).to.include({ game: 'lumineRight', seed: 'news@2027-03-10' });
    page.theme = 'contrast';
    await until(() => game.theme === 'contrast');
  });

  it('reads names in any case and spacing, and warns once of a bad one', async () => {
    const warnings = [];
    console.warn = (message) => warnings.push(message);
    const page = await open({ games: ' Free Cell,QOMBI  chess, qombi,' });
    page.seed = 'other';
    await page.ready;
    expect(namesOn(page)).to.deep.equal(['freecell', 'qombi']);
    expect(warnings.map((message) => message.includes('chess'))).to.deep.equal([true]);
    expect(page.heard('game-error').map(({ code }) => code)).to.deep.equal(['bad-attribute']);
    page.removeAttribute('games');
    await page.ready;
    expect(namesOn(page)).to.have.length(6);
  });

  it('takes the focus into a game, and back to its card by either Back', async () => {
    const page = await open();
    page.find(card('marbles')).focus();
    await press('Enter');
    const game = await gameOn(page);
    await until(() => focusOf(page) === game);
    history.back();
    await until(() => focusOf(page)?.matches(card('marbles')));
    history.forward();
    await gameOn(page, 'marbles-board');
    await leave(page);
    expect(focusOf(page)).to.equal(page.find(card('marbles')));
  });

  it('shows a game as new, under way and done, and keeps a streak over days', async () => {
    const page = await open();
    expect(stateOf(page, 'qombi')).to.equal('play');
    const game = await enter(page, 'qombi');
    game.play(game.legalMoves()[0]);
    await leave(page);
    await until(() => stateOf(page, 'qombi') === 'continue');
    await winQombi(page);
    const [{ score }] = page.heard('game-end');
    expect(page.find('.result').textContent).to.contain(`${score} points`);
    setDay('2027-03-11', '00:01');
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => stateOf(page, 'qombi') === 'play');
    expect(streakOf(page, 'qombi')).to.equal('1');
    await winQombi(page);
    expect(streakOf(page, 'qombi')).to.equal('2');
    setDay('2027-03-13');
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => !streakOf(page, 'qombi'));
    expect(marksOf(page, 'qombi').join(' ')).to.equal('none none none done done none none');
  });

  it('follows a game that is played elsewhere, but not one of another series', async () => {
    const player = { daily: 'UTC', 'storage-key': newPlayer() };
    const [page, other] = [await open(player), await open({ ...player, seed: 'other' })];
    await import('parlour-elements/qombi-game');
    qombi.win(await mount('qombi-game', player));
    await until(() => isDone(page, 'qombi'));
    other.remove();
    document.body.append(other);
    await other.ready;
    expect(stateOf(other, 'qombi')).to.equal('play');
  });

  it('shows the daily Marbles of a player who has made a profile', async () => {
    const player = { daily: 'UTC', 'storage-key': newPlayer() };
    await import('parlour-elements/marbles-board');
    const page = await open(player);
    const usual = await mount('marbles-board', player);
    solveMarbles(usual.state).solution.forEach((push) => usual.play(push));
    await until(() => isDone(page, 'marbles'));
    setDay('2027-03-11');
    const game = await mount('marbles-board', { ...player, profile: 'Ada' });
    const [first, ...rest] = solveMarbles(game.state).solution;
    game.play(first);
    await game.saved;
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => stateOf(page, 'marbles') === 'continue');
    rest.forEach((push) => game.play(push));
    await until(() => isDone(page, 'marbles'));
    expect(marksOf(page, 'marbles').slice(-3)).to.deep.equal(['none', 'done', 'done']);
    expect(streakOf(page, 'marbles')).to.equal('1');
  });

  it('opens a past day from the calendar, by keyboard, and mends no streak', async () => {
    const page = await open();
    await clickOn(page, '[data-action=archive]');
    expect(page.find('[data-day="2027-03-11"]').disabled).to.equal(true);
    page.find('[aria-pressed=true]').focus();
    await press('ArrowDown');
    expect(focusOf(page).dataset.day).to.equal('2027-03-10');
    await press('ArrowUp', 'ArrowUp', 'Enter');
    expect(page.find('h3').textContent).to.contain('February 24');
    await clickOn(page, '[data-action=next-month]');
    await clickOn(page, '[data-day="2027-03-09"]');
    await winQombi(page);
    expect(page.heard('game-end')[0].day).to.equal('2027-03-09');
    expect(page.find('[aria-pressed=true]').ariaLabel).to.contain('March 9: 1 of 2');
    await clickOn(page, '[data-action=back]');
    await until(() => focusOf(page)?.matches('[data-action=archive]'));
    expect([stateOf(page, 'qombi'), streakOf(page, 'qombi')]).to.deep.equal(['play', undefined]);
    expect(marksOf(page, 'qombi').at(-2)).to.equal('late');
  });

  it('suggests the next game after a result, from which Back leads to the cards', async () => {
    const page = await open({ games: 'marbles, qombi' });
    qombi.win(await enter(page, 'qombi'));
    (await shownAfterGame(page, '.next')).focus();
    await press('Enter');
    await gameOn(page, 'marbles-board');
    await leave(page);
    expect(namesOn(page)).to.deep.equal(['marbles', 'qombi']);
  });

  for (const [width, height] of [
    [390, 664],
    [844, 390],
  ]) {
    for (const games of ['quimbee', 'quimbee, qombi']) {
      it(`shows all of a result at ${width} × ${height}, with the games ${games}`, async () => {
        const page = await open({ games, style: `width:${width}px` });
        const game = await enter(page, 'quimbee');
        game.style.cssText = `height:${height - 46}px;min-height:0`;
        while (game.legalMoves().length) game.play(game.legalMoves()[0]);
        const find = (selector) => game.shadowRoot.querySelector(selector);
        await until(() => find('.ending .stars') && find('.ending .streak'));
        await atRest(game);
        const { scrollHeight, clientHeight } = find('.ending');
        expect(scrollHeight - clientHeight).to.be.at.most(1);
      });
    }
  }

  it('shares the whole day', async () => {
    const shares = catchShares();
    const page = await open();
    expect(page.find('[data-action=share]')).to.equal(null);
    await winQombi(page);
    await clickOn(page, '[data-action=share]');
    const { text, url } = await until(() => shares[0]);
    expect(text).to.match(/^Today’s games · Mar 10, 2027\n\S+ Qombi · [\d,]+ points$/);
    expect(url).to.equal(address);
  });

  it('opens the game of a friend’s link, which Back takes out of the address', async () => {
    const shares = catchShares();
    await import('parlour-elements/qombi-game');
    const friend = await mount('qombi-game');
    qombi.win(friend);
    await clickOn(friend, '.ending [data-action=share]');
    history.replaceState(null, '', (await until(() => shares[0])).url);
    friend.remove();
    const page = await open({ games: 'marbles, qombi' });
    expect((await gameOn(page)).record.seed).to.equal(friend.heard('game-end')[0].record.seed);
    await leave(page);
    expect(location.href).to.equal(address);
  });

  it('keeps a friend’s mark for the day, after Back and after the result', async () => {
    history.replaceState(null, '', `${address}&parlour-qombi-game=qombi.2027-03-10.7`);
    const page = await open();
    const bannerOf = (game) => game.shadowRoot.querySelector('.banner').textContent;
    expect(bannerOf(await gameOn(page))).to.include('7');
    await leave(page);
    const game = await enter(page, 'qombi');
    expect(bannerOf(game)).to.match(/beat.*\b7 /);
    qombi.win(game);
    await game.saved;
    page.remove();
    const reloaded = await gameOn(await open({ 'storage-key': page.storageKey }));
    await until(() => reloaded.shadowRoot.querySelector('.comparison'));
  });

  it('has an address for each game and day, which opens it', async () => {
    const page = await open();
    await clickOn(page, '[data-day="2027-03-08"]');
    expect(location.href).to.equal(`${address}&parlour-day=2027-03-08`);
    await enter(page, 'qombi');
    expect(location.href).to.equal(`${address}&parlour-game=qombi&parlour-day=2027-03-08`);
    page.remove();
    history.replaceState(null, '');
    const bookmarked = await open();
    expect((await gameOn(bookmarked)).record.seed).to.equal('@2027-03-08');
    await leave(bookmarked);
    expect(location.href).to.equal(address);
  });

  it('asks the host before a game or a day opens, also from the address', async () => {
    const asked = [];
    const refuse = (event) => (asked.push(event.detail), event.preventDefault());
    addEventListener('game-open', refuse);
    const page = await open();
    await clickOn(page, card('qombi'));
    await clickOn(page, '[data-action=archive]');
    page.remove();
    history.replaceState(null, '', `${address}&parlour-game=marbles`);
    const bookmarked = await open();
    removeEventListener('game-open', refuse);
    expect([namesOn(page), namesOn(bookmarked)].map(({ length }) => length)).to.deep.equal([2, 2]);
    expect(asked).to.deep.equal([
      { game: 'qombi', day: '2027-03-10', href: `${address}&parlour-game=qombi` },
      { game: undefined, day: '2027-03-09', href: `${address}&parlour-day=2027-03-09` },
      { game: 'marbles', day: '2027-03-10', href: `${address}&parlour-game=marbles` },
    ]);
  });

  it('limits the archive to some days, to those from a date, or to none', async () => {
    const openDays = (page) =>
      page.findAll('.day:enabled').map(({ dataset }) => +dataset.day.slice(8));
    for (const [archive, days] of [
      ['2', [8, 9, 10]],
      ['2027-3-9', [9, 10]],
      ['off', []],
    ]) {
      history.replaceState(null, '', `${address}&parlour-game=qombi&parlour-day=2027-03-07`);
      const page = await open({ archive });
      expect([openDays(page), !!page.find('[data-action=archive]')]).to.deep.equal([
        days,
        days.length > 0,
      ]);
      if (days.length) await clickOn(page, '[data-action=archive]');
      if (days.length) await clickOn(page, '[data-action=previous-month]');
      expect(openDays(page)).to.deep.equal(days);
      page.remove();
    }
  });

  it('shows a sponsor with the cards, a lock on one, and a message until the first move', async () => {
    const page = await open();
    page.innerHTML = ['sponsor', 'lock-marbles', 'lock-archive', 'start']
      .map((slot) => `<b slot="${slot}">${slot}</b>`)
      .join('');
    const shown = () =>
      [...page.children]
        .filter((node) => node.assignedSlot && node.offsetWidth)
        .map(({ slot }) => slot);
    expect(shown()).to.deep.equal(['sponsor', 'lock-marbles', 'lock-archive']);
    expect(page.children[1].assignedSlot.closest('.card').dataset.game).to.equal('marbles');
    const game = await enter(page, 'qombi');
    expect(shown()).to.deep.equal(['start']);
    game.play(game.legalMoves()[0]);
    await until(() => !shown().length);
  });

  it('counts days and months in the language’s own calendar', async () => {
    const page = await open({ lang: 'fa' });
    expect(page.find('[data-day="2027-03-10"]').textContent.trim()).to.equal('۱۹');
    await clickOn(page, '[data-action=archive]');
    const days = page.findAll('.day').map(({ dataset }) => dataset.day);
    expect([days[0], days.at(-1)]).to.deep.equal(['2027-02-20', '2027-03-20']);
  });

  it('gives links in place of buttons, with the day, and refuses a script', async () => {
    console.warn = () => undefined;
    const page = await open({ href: '/play?game={game}#board' });
    const link = () => page.find(card('marbles')).getAttribute('href');
    expect(link()).to.equal('/play?game=marbles#board');
    await clickOn(page, '[data-day="2027-03-08"]');
    expect(link()).to.equal('/play?game=marbles&day=2027-03-08#board');
    page.href = 'java\nscript:void 0';
    await page.ready;
    expect(link()).to.equal(null);
  });

  it('shows results without storing them when persist is off', async () => {
    const page = await open({ persist: 'off' });
    await winQombi(page);
    const later = await open({ 'storage-key': page.storageKey });
    expect(stateOf(later, 'qombi')).to.equal('play');
  });

  it('comes to rest once it is removed', async () => {
    const page = await open();
    page.remove();
    page.theme = 'dark';
    await page.ready;
    let updates = 0;
    page.addController({ hostUpdated: () => updates++ });
    await winQombi(await open({ 'storage-key': page.storageKey }));
    expect(updates).to.equal(0);
  });

  it('opens a game by touch', async function () {
    if (!isChromium) this.skip();
    const page = await open();
    await tap(page.find(card('qombi')));
    expect((await gameOn(page)).localName).to.equal('qombi-game');
  });

  for (const [theme, width] of [
    ['light', 300],
    ['dark', 960],
    ['contrast', 640],
  ]) {
    it(`is accessible and fits, in ${theme} at ${width} px`, async () => {
      const page = await open({ theme, games: 'qombi, blocks, hearts' });
      const check = async () => {
        await expectAccessible(page);
        const spills = (node) => node.scrollWidth > node.clientWidth;
        expect(page.findAll('.page, .about').filter(spills)).to.deep.equal([]);
      };
      page.style.width = `${width}px`;
      await winQombi(page);
      await check();
      await clickOn(page, '[data-action=archive]');
      await check();
    });
  }
});
