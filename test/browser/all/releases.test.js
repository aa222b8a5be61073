import { expect } from 'chai';
import { hash } from '../../../src/core/hash.ts';
import { parseLevelset } from '../../../src/formats.ts';
import 'parlour-elements';
import { gamesCounted, overwrite, storedFor, withSortedKeys } from '../../support/database.js';
import { chooseFromMenu, clickInDialog, mount, newPlayer, until } from '../../support/games.js';
import { freeze } from '../../support/playing.js';
import { FROZEN_GAMES, playAgain, RELEASES } from '../../support/releases.js';

for (const path of FROZEN_GAMES) {
  it(`the records of ${path} give the states that they gave in Node`, async () => {
    const entries = await (await fetch(`/${path}`)).json();
    expect(entries.map(playAgain)).to.deep.equal(entries);
  });
}

for (const release of RELEASES) {
  const fixture = async (name) =>
    (await fetch(`/test/fixtures/releases/${release}/${name}.json`)).json();

  /** Puts an export's values into the database, as that release had them there. Gives their player. */
  async function storedPlayer({ values }) {
    const player = newPlayer();
    const root = release === '1' ? '' : `v${release}/`;
    await Promise.all(
      Object.entries(values).map(([key, { version, data }]) =>
        overwrite(`${root}@${player}/${key}`, {
          version,
          checksum: hash(JSON.stringify(data)),
          data,
        }),
      ),
    );
    return player;
  }

  async function importedPlayer(data) {
    const game = await mount('marbles-board');
    await game.importData(withSortedKeys(data));
    game.remove();
    return game.storageKey;
  }

  describe(`release ${release}`, () => {
    for (const [source, playerOf] of Object.entries({
      'a database': storedPlayer,
      'an export, with its keys sorted,': importedPlayer,
    })) {
      it(`has ${source} whose saves, statistics and settings all open`, async () => {
        const data = await fixture('data');
        const player = await playerOf(data);
        for (const { tag, attributes, record, state } of await fixture('saves')) {
          const day = 'daily' in attributes && { day: record.seed.split('@')[1] };
          const game = await mount(tag, { ...attributes, ...day, 'storage-key': player });
          expect([freeze(game), game.state], record.game).to.deep.equal([record, state]);
          expect([
            game.heard('game-error'),
            game.find('[data-action=sound]').ariaPressed,
          ]).to.deep.equal([[], 'true']);
          game.remove();
          const { tallies } = data.values[`${tag}/${record.game}/statistics`].data;
          expect(await gamesCounted(game)).to.equal(Object.values(tallies)[0].played);
        }
        const marbles = await mount('marbles-board', { 'storage-key': player });
        expect(marbles.findAll('.lights .solved')).to.have.length(1);
        expect((await storedFor(marbles)).filter(([key]) => !key.startsWith('v2/'))).to.deep.equal(
          [],
        );
      });
    }

    describe('has saves and streaks under attributes and links, which', () => {
      const [address, realNow] = [location.href, Date.now];
      const streakOf = (game) => game.find('.banner span')?.textContent;

      beforeEach(() => (Date.now = () => Date.parse('2026-03-03T12:00Z')));
      afterEach(() => {
        Date.now = realNow;
        history.replaceState(null, '', address);
      });

      it('open on their pages, also after a way through an export', async () => {
        const { visits, data } = await fixture('places');
        const first = await mount('qombi-game', { 'storage-key': await storedPlayer(data) });
        const player = await importedPlayer(await first.exportData());
        const streaks = [];
        first.remove();
        // Two pages of the list have one daily game, and the later visit has left its save.
        for (const { tag, attributes, query, record } of visits.slice(1)) {
          history.replaceState(null, '', `${address}&${query}`);
          const game = await mount(tag, { ...attributes, 'storage-key': player });
          expect(
            [freeze(game), game.heard('game-error')],
            JSON.stringify(attributes),
          ).to.deep.equal([record, []]);
          if (attributes.daily) streaks.push(streakOf(game));
          game.remove();
        }
        expect(streaks).to.deep.equal([3, 1, 2, 2, 1, 2].map((count) => `Streak ${count}`));
      });

      it('keep a streak whose page has dropped its skin', async () => {
        const player = await storedPlayer((await fixture('places')).data);
        const game = await mount('lumine-sweeper', {
          mode: 'left',
          daily: 'UTC',
          'storage-key': player,
        });
        expect(streakOf(game)).to.equal('Streak 2');
      });
    });

    describe('has what a player made and kept:', () => {
      async function open(tag, attributes) {
        const player = await storedPlayer(await fixture('kept'));
        const game = await mount(tag, { ...attributes, 'storage-key': player });
        expect(game.heard('game-error')).to.deep.equal([]);
        return game;
      }

      it('locked dice and a named save', async () => {
        const game = await open('quimbee-table');
        const { record } = game;
        expect(game.findAll('.die[aria-pressed=true]')).to.have.length(6);
        await game.newGame();
        await chooseFromMenu(game, 'saves');
        await clickInDialog(game, 'Restore Sunday');
        await until(() => game.state.rolls);
        expect(game.record).to.deep.equal(record);
        game.play({ type: 'end' });
        expect(await gamesCounted(game)).to.equal(1);
      });

      it('the pick of a game, and a skin', async () => {
        const game = await open('lumine-sweeper');
        expect(game.record.game).to.equal('lumineLeft');
        expect(game.find('.night').dataset.skin).to.equal('own');
      });

      it('a levelset', async () => {
        const game = await open('marbles-board');
        const file = await (await fetch('/test/fixtures/marbles/two-chapters')).text();
        expect(game.record.config.puzzle).to.deep.equal(parseLevelset(file).chapters[0].levels[0]);
      });

      it('a draft in the editor', async () => {
        const game = await open('marbles-board', { editor: '' });
        expect(game.find('#map-1-0').dataset.tile).to.equal('c');
      });

      it('a scripted table and a sandbox', async () => {
        const { engine } = await open('card-table', { game: 'none' });
        expect(engine.piles[1]).to.include({ owner: 'Ada', x: 40, y: 60 });
        expect(engine.piles[1].cards[0]).to.include({ rank: 1, suit: 'hearts', faceUp: true });
        const sandbox = await open('card-table', { game: 'sandbox' });
        expect(sandbox.findAll('[data-pile]')).to.have.length(5);
      });
    });
  });
}
