import { expect } from 'chai';
import '../../../src/index.ts';
import { gamesCounted, overwrite } from '../../support/database.js';
import { mount, newPlayer } from '../../support/games.js';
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

    it('has an export that imports whole', async () => {
      const [data, game] = [await fixture('data'), await mount('marbles-board')];
      await game.importData(data);
      expect(await game.exportData()).to.deep.equal(data);
      expect(game.find('[data-action=sound]').ariaPressed).to.equal('true');
    });
  });
}
