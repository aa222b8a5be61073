import { expect } from 'chai';
import { parseLevelset } from '../../../src/formats.ts';
import '../../../src/index.ts';
import { gamesCounted, overwrite } from '../../support/database.js';
import { chooseFromMenu, clickInDialog, mount, newPlayer, until } from '../../support/games.js';
import { freeze } from '../../support/playing.js';
import { playAgain, RELEASES } from '../../support/releases.js';

for (const release of RELEASES) {
  const fixture = async (name) =>
    (await fetch(`/test/fixtures/releases/${release}/${name}.json`)).json();

  describe(`release ${release}`, () => {
    it('has records that give the states that they gave in Node', async () => {
      const entries = await fixture('games');
      expect(entries.map(playAgain)).to.deep.equal(entries);
    });

    it('has a database whose saves, statistics and settings all open', async () => {
      const [{ values }, player] = [await fixture('data'), newPlayer()];
      await Promise.all(
        Object.entries(values).map(([key, value]) => overwrite(`@${player}/${key}`, value)),
      );
      for (const { tag, attributes, record, state } of await fixture('saves')) {
        const game = await mount(tag, { ...attributes, 'storage-key': player });
        expect([freeze(game), game.state], record.game).to.deep.equal([record, state]);
        expect(game.heard('game-error')).to.deep.equal([]);
        game.remove();
        const { tallies } = values[`${tag}/${record.game}/statistics`].data;
        expect(await gamesCounted(game)).to.equal(Object.values(tallies)[0].played);
      }
    });

    describe('has what a player made and kept:', () => {
      async function open(tag, attributes) {
        const [{ values }, player] = [await fixture('kept'), newPlayer()];
        await Promise.all(
          Object.entries(values).map(([key, value]) => overwrite(`@${player}/${key}`, value)),
        );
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

    it('has an export that imports whole', async () => {
      const [data, game] = [await fixture('data'), await mount('marbles-board')];
      await game.importData(data);
      expect(await game.exportData()).to.deep.equal(data);
      expect(game.find('[data-action=sound]').ariaPressed).to.equal('true');
    });
  });
}
