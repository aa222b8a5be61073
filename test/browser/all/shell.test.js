import { expect } from 'chai';
import 'parlour-elements/qombi-game';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  mount,
  revisit,
  sleep,
  until,
} from '../../support/games.js';
import { delayDatabase, slowDownCommits, storedFor } from '../../support/database.js';
import { newSite, openHostPage, whenReady } from '../../support/host-page.js';
import { input, isChromium } from '../../support/input.js';
import { pushes } from '../../support/marbles/pushes.js';
import { SOLUTIONS } from '../../support/marbles/solutions.js';

function lose(game) {
  while (game.score > 0) game.play({ type: 'peek' });
}

function stubNavigator(stubs) {
  for (const [name, value] of Object.entries(stubs))
    Object.defineProperty(navigator, name, { configurable: true, value });
}

function pickFile(game, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'data.json'));
  Object.assign(game.find('dialog [type=file]'), { files: transfer.files }).dispatchEvent(
    new Event('change'),
  );
}

describe('the shell', () => {
  const address = location.href;

  afterEach(() => {
    for (const name of ['share', 'clipboard']) delete navigator[name];
    delete document.hidden;
    history.replaceState(null, '', address);
  });

  it('shares through the clipboard without Web Share, and as selected text without either', async () => {
    const game = await mount('qombi-game');
    lose(game);
    let copied;
    stubNavigator({ share: undefined, clipboard: { writeText: async (text) => (copied = text) } });
    await clickOn(game, '[data-action=share]');
    expect(await until(() => copied)).to.match(
      /^Qombi\n0 points from 0 tricks\nhttp.*parlour-qombi-game=/,
    );
    stubNavigator({ clipboard: undefined });
    await clickOn(game, '[data-action=share]');
    const field = await until(() => game.shadowRoot.activeElement?.closest('textarea'));
    expect(field.value.slice(field.selectionStart, field.selectionEnd)).to.equal(copied);
  });

  it("keeps one's own game beside a friend's, and survives a damaged link", async () => {
    const game = await mount('qombi-game');
    game.play({ type: 'peek' });
    history.replaceState(null, '', `${address}&parlour-qombi-game=${btoa('["friend",{}]')}`);
    const invited = await revisit(game);
    expect([invited.record.seed, invited.score]).to.deep.equal(['friend', 100]);
    await clickOn(invited, '.banner button');
    await until(() => invited.score === 99);
    history.replaceState(
      null,
      '',
      `${address}&parlour-qombi-game=${btoa('["friend",{"timed":7}]')}`,
    );
    const misled = await revisit(invited);
    expect([misled.score, misled.heard('game-error')[0].code]).to.deep.equal([99, 'bad-link']);
  });

  it('imports a file from the settings after asking, and refuses a foreign one', async () => {
    const [source, game] = [await mount('qombi-game'), await mount('qombi-game')];
    source.play({ type: 'peek' });
    const data = await source.exportData();
    source.remove();
    await chooseFromMenu(game, 'settings');
    await until(() => game.find('dialog [type=file]'));
    for (const [index, text] of ['{"contacts":[]}', JSON.stringify(data).slice(0, 90)].entries()) {
      pickFile(game, text);
      await until(() => game.heard('game-error')[index]);
      await until(() =>
        game.find('dialog .problem').textContent.startsWith('This file is damaged'),
      );
    }
    pickFile(game, JSON.stringify(data));
    await until(() => game.find('dialog li')?.textContent === 'Qombi: 1 saved game');
    await clickInDialog(game, 'Add');
    await until(() => game.find('.status').textContent.includes('has been imported'));
    expect(game.score).to.equal(99);
    game.play({ type: 'peek' });
    await chooseFromMenu(game, 'settings');
    await until(() => game.find('dialog [type=file]'));
    pickFile(game, JSON.stringify(data));
    await clickInDialog(game, 'Replace');
    await until(() => game.find('#question')?.textContent.includes('all your progress in Qombi'));
    await clickInDialog(game, 'Replace');
    await until(() => game.score === 99);
  });

  it("lets the player's sound outrank the host's, but not the host's controls", async () => {
    const game = await mount('qombi-game', { sound: 'beep' });
    await clickOn(game, '[data-action=sound]');
    const later = await revisit(game);
    expect(later.find('[data-action=sound]').ariaPressed).to.equal('false');
    const buttonsWith = async (controls) => {
      later.controls = controls;
      await later.updateComplete;
      return later.findAll('.toolbar button').map(({ dataset }) => dataset.action);
    };
    expect([await buttonsWith('minimal'), await buttonsWith('none')]).to.deep.equal([
      ['new-game'],
      [],
    ]);
  });

  it('pauses a timed game when the page is hidden', async () => {
    const game = await mount('qombi-game', { timed: '' });
    game.play({ type: 'tick', count: 0 });
    await game.saved;
    Object.defineProperty(document, 'hidden', { configurable: true, value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    expect([game.paused, game.heard('game-pause').length]).to.deep.equal([true, 1]);
  });

  it('moves a game from memory to a database that answers late', async () => {
    const host = await openHostPage();
    const answer = delayDatabase(host.window);
    const game = await host.add({ tag: 'qombi-game' });
    game.play({ type: 'peek' });
    expect(await game.saved).to.equal(false);
    answer();
    await until(() => game.saved);
    expect([game.score, game.find('.notice')]).to.deep.equal([99, null]);
  });

  it('opens the saved games of a page whose games queue for the disk', async () => {
    const player = await mount('qombi-game');
    player.play({ type: 'peek' });
    await player.saved;
    const host = await openHostPage();
    slowDownCommits(host.window, 100);
    const open = () => host.add({ tag: 'qombi-game' }, { 'storage-key': player.storageKey });
    const games = await Promise.all(Array.from({ length: 10 }, open));
    expect(games.map((game) => [game.score, game.heard('game-error')])).to.deep.equal(
      games.map(() => [99, []]),
    );
  });

  it("lets Hearts' computer players go on without any late part", async () => {
    const { site, set } = newSite();
    await set({ only: 'hearts' });
    const host = await openHostPage({ site });
    const game = await host.add({ tag: 'card-table' }, { game: 'hearts', seed: 'west leads' });
    while (game.legalMoves()[0].type !== 'continue') game.play(game.legalMoves()[0]);
    await until(() => game.heard('game-move').some(({ move }) => move.type === 'continue'));
    await until(() => game.heard('game-error').some(({ code }) => code === 'load-failed'));
    expect(game.find('.notice')).to.equal(null);
  });

  it('leaves a refusal in sight when the late part tells of the move before it', async () => {
    const { site, set } = newSite();
    await set({ only: 'quimbee' });
    const host = await openHostPage({ site });
    const game = await host.add({ tag: 'quimbee-table' });
    game.play({ type: 'roll' });
    game.play({ type: 'score', box: 'ones', column: 1 });
    await clickOn(game, '[data-box=twos-1]');
    const status = () => game.find('.status').textContent;
    await until(() => /roll/i.test(status()));
    const refusal = status();
    await set({ only: '' });
    await until(() => game.find('.announcement').textContent.includes('Total'));
    expect(status()).to.equal(refusal);
  });

  it("says that Quimbee's bot is on its way, and goes on when it has come", async () => {
    const { site, set } = newSite();
    await set({ only: 'quimbee' });
    const host = await openHostPage({ site });
    const game = await host.add({ tag: 'quimbee-table' }, { players: 'bot:expert, Ada' });
    await until(() => game.heard('game-error').length);
    expect([
      game.find('.status').textContent.includes('on its way'),
      game.record.moves,
    ]).to.deep.equal([true, []]);
    await set({ only: '' });
    await until(() => game.record.moves.length);
    expect(game.find('.status').textContent).not.to.contain('on its way');
  });

  it('plays in English until a translation that has failed arrives', async () => {
    const { site, set } = newSite();
    await set({ refused: '/de-' });
    const game = await (await openHostPage({ site })).add({ tag: 'qombi-game' }, { lang: 'de' });
    expect(game.find('[data-action=help]').title).to.equal('How to play');
    await set({ refused: '' });
    await until(() => game.find('[data-action=help]').title === 'Anleitung');
  });

  it('shows a sign of loading, then an error, for a file whose server never answers', async () => {
    const host = await openHostPage();
    const silence = `/sites/${newSite().site}/silence`;
    const games = [
      host.make({ tag: 'marbles-board' }, { src: silence }),
      host.make({ tag: 'lumine-sweeper' }, { mode: 'left', skin: silence }),
    ];
    const { setTimeout } = host.window;
    host.window.setTimeout = (run, delay) => setTimeout(run, Math.min(delay, 1500));
    host.page.body.append(...games);
    await until(() => games.every((game) => game.shadowRoot?.textContent.includes('Loading…')));
    for (const game of games) {
      const [{ code, message }] = (await whenReady(game)).heard('game-error');
      expect([code, message]).to.deep.equal([
        'download-failed',
        `${silence} could not be loaded: the server sent nothing for 15 s.`,
      ]);
      expect(game.find('[role=alert], .notice').textContent).to.contain('sent nothing');
    }
  });

  it('keeps the time of play over a reload', async () => {
    const host = await openHostPage();
    const game = await host.add({ tag: 'card-table' }, { game: 'freecell' });
    game.play(game.legalMoves()[0]);
    await game.saved;
    const now = host.window.performance.now();
    host.window.performance.now = () => now + 12_000;
    await host.leave(() => host.window.location.reload());
    const later = await (
      await openHostPage()
    ).add({ tag: 'card-table' }, { game: 'freecell', 'storage-key': game.storageKey });
    later.play({ type: 'resign' });
    expect((await until(() => later.find('.ending'))).textContent).to.match(/Time\s*0:1[2-4]/);
  });

  it('keeps every game under way, but only the latest twenty saves that are not', async () => {
    const game = await mount('qombi-game', { seed: 'under way' });
    game.play({ type: 'peek' });
    for (let seed = 0; seed < 24; seed++) {
      game.seed = `seed ${seed}`;
      await game.newGame();
    }
    await game.saved;
    const heads = (await storedFor(game)).filter(([key]) => /\/save\?[^#]*$/.test(key));
    game.seed = 'under way';
    await game.ready;
    expect([heads.length, game.score]).to.deep.equal([21, 99]);
  });

  it('writes with strict durability, and asks the browser to keep what is earned', async () => {
    const host = await openHostPage();
    const [durabilities, asked] = [new Set(), []];
    const { put } = host.window.IDBObjectStore.prototype;
    host.window.IDBObjectStore.prototype.put = function (...args) {
      durabilities.add(this.transaction.durability);
      return put.apply(this, args);
    };
    Object.defineProperty(host.window.navigator, 'storage', {
      value: { persist: async () => asked.push(true) },
    });
    const game = await host.add({ tag: 'qombi-game' });
    game.play({ type: 'peek' });
    expect([await game.saved, asked]).to.deep.equal([true, []]);
    lose(game);
    expect([await game.saved, asked, [...durabilities]]).to.deep.equal([true, [true], ['strict']]);
  });

  it('loads and replays a Marbles record that only names its level', async () => {
    const game = await (await openHostPage()).add({ tag: 'marbles-board' });
    const record = { version: 1, game: 'marbles', rulesVersion: 1, config: { level: 7 }, seed: '' };
    await game.load({ ...record, moves: pushes(SOLUTIONS[6]) });
    (await until(() => game.find('[data-action=replay]'))).click();
    await until(() => game.find('.replay input')?.valueAsNumber);
    expect([game.record.config.puzzle.limit, game.heard('game-error')]).to.deep.equal([
      pushes(SOLUTIONS[6]).length,
      [],
    ]);
  });

  it('takes a storage key as React writes it on a server', async () => {
    const game = await mount('qombi-game', { storageKey: 'Ada' });
    expect(game.storageKey).to.equal('Ada');
  });

  if (isChromium) {
    it('moves nothing under prefers-reduced-motion', async () => {
      const animationsWith = async (value) => {
        await input(['page', 'emulateMediaFeatures', [{ name: 'prefers-reduced-motion', value }]]);
        const game = await mount('qombi-game');
        game.play({ type: 'new-layout' });
        await until(() => game.find('.status').textContent.includes('A new layout'));
        await sleep(0);
        return game.shadowRoot.getAnimations().length;
      };
      expect([
        await animationsWith('reduce'),
        (await animationsWith('no-preference')) > 0,
      ]).to.deep.equal([0, true]);
    });
  }
});
