import { expect } from 'chai';
import '../../../src/qombi/qombi-game.ts';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  mount,
  revisit,
  sleep,
  until,
} from '../../support/games.js';
import { openHostPage } from '../../support/host-page.js';
import { input, isChromium } from '../../support/input.js';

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
    pickFile(game, '{"contacts":[]}');
    await until(
      () => game.find('dialog .problem').textContent === 'This is no file of Parlour data.',
    );
    pickFile(game, JSON.stringify(data));
    await until(() => game.find('#question'));
    await clickInDialog(game, 'Import');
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
    const { open } = host.window.IDBFactory.prototype;
    let answer;
    host.window.IDBFactory.prototype.open = function (...args) {
      const late = { result: undefined };
      answer = () => {
        const request = open.apply(this, args);
        request.onsuccess = () => Object.assign(late, { result: request.result }).onsuccess();
      };
      return late;
    };
    const game = await host.add({ tag: 'qombi-game' });
    game.play({ type: 'peek' });
    expect(await game.saved).to.equal(false);
    answer();
    await until(() => game.saved);
    expect([game.score, game.find('.notice')]).to.deep.equal([99, null]);
  });

  it('keeps the game when a late part cannot be loaded', async () => {
    const host = await openHostPage();
    const game = await host.add({ tag: 'qombi-game' });
    await game.saved;
    const policy = Object.assign(host.page.createElement('meta'), {
      httpEquiv: 'Content-Security-Policy',
      content: "script-src 'none'",
    });
    host.page.head.append(policy);
    game.play({ type: 'peek' });
    await until(() => game.heard('game-error').length);
    expect([game.heard('game-error')[0].code, game.score, await game.saved]).to.deep.equal([
      'load-failed',
      99,
      true,
    ]);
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
