import { expect } from 'chai';
import { hurryTimers } from '../clock.js';
import { delayDatabase, gamesCounted, storedFor, withSortedKeys } from '../database.js';
import { mount, newPlayer, until } from '../games.js';
import { newSite, openHostPage } from '../host-page.js';
import { withoutMotion } from '../motion.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

export function describeNothingLost(subject) {
  async function visit(player, { before, ...options } = {}) {
    const host = await openHostPage(options);
    withoutMotion(host.window);
    before?.(host.window);
    return Object.assign(await host.add(subject, { 'storage-key': player }), { hostPage: host });
  }

  async function playerWithAMove() {
    const game = await mount(subject.tag, subject.attributes);
    await makeMove(subject, game);
    const record = freeze(game);
    game.remove();
    await game.saved;
    return { player: game.storageKey, record };
  }

  it('acts for the player for whom a member was called', async () => {
    const [guest, bob] = [await playerWithAMove(), await playerWithAMove()];
    const game = await mount(subject.tag, { ...subject.attributes, 'storage-key': guest.player });
    const recordOf = async ({ player }) => {
      game.storageKey = player;
      await game.ready;
      return freeze(game);
    };
    const callAndSwitch = (call) => {
      game.storageKey = guest.player;
      const result = call();
      game.storageKey = bob.player;
      return result;
    };
    const data = await callAndSwitch(() => game.exportData());
    await callAndSwitch(() => game.clearData());
    expect([await recordOf(bob), (await recordOf(guest)).moves]).to.deep.equal([bob.record, []]);
    await callAndSwitch(() => game.importData(withSortedKeys(data)));
    expect([await recordOf(guest), await recordOf(bob)]).to.deep.equal([guest.record, bob.record]);
    await callAndSwitch(() => game.newGame());
    expect([(await recordOf(guest)).moves, await recordOf(bob)]).to.deep.equal([[], bob.record]);
    await callAndSwitch(() => game.load(guest.record));
    expect([await recordOf(bob), await recordOf(guest)]).to.deep.equal([bob.record, guest.record]);
  });

  it('keeps a move, and an ending, when the page is left in the same task', async () => {
    const first = await visit(newPlayer());
    let record;
    await first.hostPage.leave(() => {
      void makeMove(subject, first);
      record = freeze(first);
      first.hostPage.window.location.reload();
    });
    const second = await visit(first.storageKey);
    expect(freeze(second)).to.deep.equal(record);
    second.addEventListener('game-end', ({ detail }) => {
      record = detail.record;
      second.hostPage.window.location.assign('/host-page?script=parlour.js');
    });
    await second.hostPage.leave(() => playToEnd(subject, second));
    const third = await visit(first.storageKey);
    expect([third.record, third.heard('game-end'), await gamesCounted(third)]).to.deep.equal([
      record,
      [],
      1,
    ]);
    expect(Object.keys(localStorage).filter((key) => key.includes(first.storageKey))).to.deep.equal(
      [],
    );
  });

  it('opens the saved game on a page that is busy for a second', async () => {
    const { player, record } = await playerWithAMove();
    const keepBusy = (window) => {
      const { open } = window.IDBFactory.prototype;
      window.IDBFactory.prototype.open = function (...args) {
        window.IDBFactory.prototype.open = open;
        const answer = delayDatabase(window);
        window.setTimeout(() => {
          for (const end = performance.now() + 1000; performance.now() < end;);
          answer();
        });
        return this.open(...args);
      };
    };
    const game = await visit(player, { before: keepBusy });
    expect([freeze(game), game.heard('game-error'), await game.saved]).to.deep.equal([
      record,
      [],
      true,
    ]);
  });

  it('keeps a game that ends before a slow database answers, and the one that was in it', async () => {
    const { player, record: earlier } = await playerWithAMove();
    let answer;
    const game = await visit(player, {
      before(window) {
        hurryTimers(window);
        answer = delayDatabase(window);
      },
    });
    await playToEnd(subject, game);
    const { record } = game;
    expect(await game.saved).to.equal(false);
    answer();
    await until(() => game.saved);
    const later = await visit(player);
    expect([later.record, await gamesCounted(later)]).to.deep.equal([record, 1]);
    await later.newGame();
    expect(freeze(later)).to.deep.equal(earlier);
  });

  it('keeps what was played if the page is left before the database has answered', async () => {
    const game = await visit(newPlayer(), {
      before(window) {
        hurryTimers(window);
        delayDatabase(window);
      },
    });
    await playToEnd(subject, game);
    const { record } = game;
    await game.hostPage.leave(() => game.hostPage.window.location.reload());
    const later = await visit(game.storageKey);
    expect([later.record, await gamesCounted(later)]).to.deep.equal([record, 1]);
  });

  it('stays cleared while another tab plays on', async () => {
    const { player } = await playerWithAMove();
    const [clearing, playing] = [await visit(player), await visit(player)];
    await clearing.clearData();
    await playToEnd(subject, playing);
    await until(() => playing.record?.moves.length === 0);
    await playing.saved;
    expect(await storedFor(playing)).to.deep.equal([]);
  });

  it('ends, shows and counts a game with no network after ready, and catches up afterwards', async () => {
    const { site, set } = newSite();
    await set({ only: subject.rules ? 'kit' : subject.script });
    const game = await visit(newPlayer(), { site });
    await playToEnd(subject, game);
    const [{ score }] = game.heard('game-end');
    const cover = await until(() => game.find('[part=ending]'));
    expect(cover.textContent).to.match(
      new RegExp(`(won|over|complete)[^]*Score ${score.toLocaleString('en')}\\s`),
    );
    expect([await game.saved, await gamesCounted(game)]).to.deep.equal([true, 1]);
    game.find('[data-action=help]').click();
    await until(() => game.find('.notice'));
    await set({ only: '' });
    game.hostPage.window.dispatchEvent(new Event('online'));
    await until(() => game.find('.ending [data-action=share]') && !game.find('.notice'));
    expect([await gamesCounted(game), game.hostPage.problems]).to.deep.equal([1, []]);
  });
}
