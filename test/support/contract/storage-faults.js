import { expect } from 'chai';
import { hurryTimers } from '../clock.js';
import { gamesCounted, overwrite, storedFor } from '../database.js';
import { newPlayer, until } from '../games.js';
import { openHostPage } from '../host-page.js';
import { withoutMotion } from '../motion.js';
import { freeze, makeMove, playToEnd } from '../playing.js';

const codesOf = (game) => game.heard('game-error').map(({ code }) => code);

const BROKEN_DATABASES = {
  'is missing': () => undefined,
  throws: () => {
    throw new DOMException('Denied', 'SecurityError');
  },
  'never answers': () => ({ open: () => ({}) }),
};

export function describeStorageFaults(subject) {
  async function visit(player) {
    const host = await openHostPage();
    withoutMotion(host.window);
    return host.add(subject, { 'storage-key': player });
  }

  for (const [fault, get] of Object.entries(BROKEN_DATABASES)) {
    it(`plays in memory, and says so once, when IndexedDB ${fault}`, async () => {
      const host = await openHostPage();
      hurryTimers(host.window);
      Object.defineProperty(host.window, 'indexedDB', { get });
      const game = await host.add(subject);
      await makeMove(subject, game);
      expect(await game.saved).to.equal(false);
      expect(game.record.moves).not.to.be.empty;
      expect([codesOf(game), host.problems]).to.deep.equal([['storage-unavailable'], []]);
      expect(game.find('.notice').textContent).to.contain('does not keep');
    });
  }

  it('reopens a closed connection and saves the whole game', async () => {
    const host = await openHostPage();
    const game = await host.add(subject);
    await makeMove(subject, game);
    await game.saved;
    // Clearing site data empties the database and closes the connection.
    const { transaction } = host.window.IDBDatabase.prototype;
    host.window.IDBDatabase.prototype.transaction = function (...args) {
      host.window.IDBDatabase.prototype.transaction = transaction;
      transaction.call(this, 'values', 'readwrite').objectStore('values').clear();
      this.close();
      return transaction.apply(this, args);
    };
    await makeMove(subject, game);
    const record = freeze(game);
    expect([await game.saved, codesOf(game)]).to.deep.equal([true, []]);
    expect(freeze(await visit(game.storageKey))).to.deep.equal(record);
  });

  it('keeps the last good save on a full disk, and catches up afterwards', async () => {
    const host = await openHostPage();
    const game = await host.add(subject);
    await makeMove(subject, game);
    freeze(game);
    await game.saved;
    const good = await storedFor(game);
    const { put } = host.window.IDBObjectStore.prototype;
    host.window.IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
    await makeMove(subject, game);
    freeze(game);
    expect([await game.saved, codesOf(game)]).to.deep.equal([false, ['storage-failed']]);
    expect(await storedFor(game)).to.deep.equal(good);
    host.window.IDBObjectStore.prototype.put = put;
    await makeMove(subject, game);
    const record = freeze(game);
    expect(await game.saved).to.equal(true);
    expect(freeze(await visit(game.storageKey))).to.deep.equal(record);
  });

  it('takes up newer progress in a stale tab, and counts the games of both tabs', async () => {
    const player = newPlayer();
    const [stale, ahead] = [await visit(player), await visit(player)];
    await makeMove(subject, ahead);
    await makeMove(subject, ahead);
    const record = freeze(ahead);
    await ahead.saved;
    await makeMove(subject, stale);
    await until(() => stale.record.seed === record.seed);
    expect(freeze(stale)).to.deep.equal(record);
    await playToEnd(subject, ahead);
    await ahead.saved;
    await playToEnd(subject, stale);
    expect(await gamesCounted(stale)).to.equal(1);
    await stale.newGame();
    await playToEnd(subject, stale);
    expect(await gamesCounted(stale)).to.equal(2);
  });

  for (const [fault, spoil] of Object.entries({
    damaged: (value) => ({ ...value, data: { ...value.data, moveCount: 999 } }),
    'from a newer version': (value) => ({ ...value, version: 99 }),
  })) {
    it(`sets a save aside whole if it is ${fault}`, async () => {
      const game = await visit(newPlayer());
      await makeMove(subject, game);
      freeze(game);
      await game.saved;
      game.remove();
      const [key, head] = (await storedFor(game)).find(([name]) => /\/save(\?[^#]*)?$/.test(name));
      await overwrite(key, spoil(head));
      const spoilt = (await storedFor(game)).filter(([name]) => name.startsWith(key));
      const later = await visit(game.storageKey);
      expect([later.record.moves, codesOf(later)]).to.deep.equal([[], ['storage-damaged']]);
      await makeMove(subject, later);
      await later.saved;
      const aside = (await storedFor(game)).filter(([name]) => name.startsWith('!aside/'));
      expect(aside.map(([, value]) => value)).to.deep.equal(spoilt.map(([, value]) => value));
    });
  }
}
