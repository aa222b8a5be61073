import { expect } from 'chai';
import { klondike } from '../../subjects/cards.js';
import { lumineRight } from '../../subjects/lumine.js';
import { marbles } from '../../subjects/marbles.js';
import { qombi } from '../../subjects/qombi.js';
import { quimbee } from '../../subjects/quimbee.js';
import { hurryTimers } from '../../support/clock.js';
import { clickOn, create, newPlayer, until } from '../../support/games.js';
import { loadExample, newSite, openHostPage, whenReady } from '../../support/host-page.js';
import { freeze, makeMove } from '../../support/playing.js';

const GAMES = [qombi, quimbee, lumineRight, marbles, klondike];
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html parlour-worker";

const helpTitleOf = (game) => game.find('[data-action=help]').title;
const copiesOfLit = ({ window }) => window.litHtmlVersions.length;

async function readHelp(game) {
  await clickOn(game, '[data-action=help]');
  await until(() => game.find('dialog[open] table'));
}

describe('a page with every game', () => {
  it('has one shell and one Lit, under Trusted Types', async () => {
    const { site, set } = newSite();
    loadExample('lights-out');
    const host = await openHostPage({ site, policy: TRUSTED_TYPES });
    for (const subject of [...GAMES, { tag: 'lights-out' }, { tag: 'parlour-today' }])
      (await host.add(subject)).remove();
    const shells = (await set()).filter((name) => name.startsWith('parts/shell-'));
    expect([shells.length, copiesOfLit(host), host.problems]).to.deep.equal([1, 1, []]);
  });
});

describe('a request that fails', () => {
  for (const file of [
    'parts/shell-',
    'card-table-\\w+\\.',
    'klondike-\\w+\\.',
    'shell-late',
    'card-table-late',
  ]) {
    it(`is made again, and nothing more is: ${file}`, async () => {
      const { site, set } = newSite();
      await set({ refusedOnce: file });
      const host = await openHostPage({ site, policy: "default-src 'none'; script-src OURS" });
      const game = await host.add(klondike);
      await readHelp(game);
      const requests = await set();
      expect(requests.filter((name) => new RegExp(file).test(name))).to.have.length.above(1);
      expect(requests).not.to.include('parlour.all.js');
      expect([game.heard('game-error'), copiesOfLit(host), host.problems]).to.deep.equal([
        [],
        1,
        [],
      ]);
    });
  }

  for (const refused of ['parts/', 'parts/|build|all']) {
    it(`is made again until the game comes, while ${refused} is refused`, async () => {
      const { site, set } = newSite();
      await set({ refused });
      const host = await openHostPage({ site });
      hurryTimers(host.window);
      const game = host.page.body.appendChild(host.make(qombi, { persist: 'off' }));
      await until(async () => (await set()).filter((name) => name === 'build.js').length > 2);
      // The large script is tried only when nothing else answers, so it stays out of reach.
      await set({ refused: 'all' });
      await readHelp(await whenReady(game));
      expect([game.score, copiesOfLit(host)]).to.deep.equal([100, 1]);
    });
  }

  it('brings no second shell when its first address answers again', async () => {
    const { site, set } = newSite();
    await set({ refusedTwice: 'parts/shell-' });
    const host = await openHostPage({ site });
    hurryTimers(host.window);
    (await host.add(qombi)).remove();
    await readHelp(await host.add(quimbee));
    expect(copiesOfLit(host)).to.equal(1);
  });

  it('leaves the games page able to open the game later', async () => {
    const { site, set } = newSite();
    const page = await (await openHostPage({ site })).add({ tag: 'parlour-today' });
    await set({ refused: '.' });
    await clickOn(page, '[data-game=klondike]');
    await until(() => page.find('[role=alert]'));
    await set({ refused: '' });
    await clickOn(page, '[data-action=retry]');
    const table = await until(() => page.find('[part=game]'));
    await table.ready;
    table.shadowRoot.querySelector('[data-action=help]').click();
    await until(() => table.shadowRoot.querySelector('dialog[open] table'));
  });
});

describe('files without CORS headers', () => {
  for (const script of ['parlour.js', 'qombi.js']) {
    it(`play through ${script}, with their dialogs`, async () => {
      const { site, set } = newSite();
      await set({ withoutCors: true });
      await readHelp(await (await openHostPage({ site, script })).add(qombi));
      expect(await set()).to.include('parlour.all.js');
    });
  }
});

describe('a site that is upgraded', () => {
  /** Opens a game and makes a move. Its late part has not come when the files are replaced. */
  async function playThroughUpgrade(subject, attributes) {
    const { site, set } = newSite();
    await set({ only: subject.script });
    const host = await openHostPage({ site });
    const game = await host.add(subject, attributes);
    await makeMove(subject, game);
    await set({ only: '', upgraded: true });
    host.window.dispatchEvent(new Event('online'));
    await until(() => game.find('[data-action=reload]'));
    return { host, game };
  }

  for (const subject of GAMES) {
    it(`lets ${subject.name} play on, save and offer a reload, which brings the new build`, async () => {
      const { host, game } = await playThroughUpgrade(subject);
      expect(game.find('.notice').textContent).to.contain('progress is saved');
      await makeMove(subject, game);
      const record = freeze(game);
      expect([await game.saved, helpTitleOf(game)]).to.deep.equal([true, 'How to play']);
      await host.leave(() => clickOn(game, '[data-action=reload]'));
      const attributes = { ...subject.attributes, 'storage-key': game.storageKey };
      const later = create(subject.tag, attributes, host.window.document);
      host.window.document.body.append(later);
      await whenReady(later);
      expect([helpTitleOf(later), freeze(later)]).to.deep.equal(['How to play now', record]);
      await readHelp(later);
    });
  }

  it('says that a reload would end a game that is not kept', async () => {
    const { game } = await playThroughUpgrade(qombi, { persist: 'off' });
    expect(game.find('.notice').textContent).to.contain('A reload ends this game');
  });

  it('is found by a loader from the cache', async () => {
    const { site, set } = newSite();
    const host = await openHostPage({ site });
    await set({ upgraded: true });
    const game = await host.add(klondike, { 'storage-key': newPlayer() });
    await readHelp(game);
    expect([helpTitleOf(game), game.heard('game-error')]).to.deep.equal(['How to play now', []]);
    expect((await set()).filter((name) => name.startsWith('parlour.'))).to.deep.equal([
      'parlour.js',
    ]);
  });

  it('makes an open games page offer a reload for a game that it has not fetched', async () => {
    const { site, set } = newSite();
    const page = await (await openHostPage({ site })).add({ tag: 'parlour-today' });
    await set({ upgraded: true });
    await clickOn(page, '[data-game=qombi]');
    await until(() => page.find('[data-action=reload]'));
    expect(page.find('[role=alert]').textContent).to.contain('new version of Qombi');
  });
});
