import { expect } from 'chai';
import { registerMessages } from 'parlour-elements';
import { mount, until } from '../../support/games.js';

const menuOf = (game) => game.find('[data-action=menu]').ariaLabel;

describe('languages', () => {
  afterEach(() => (document.documentElement.lang = 'en'));

  for (const tag of [
    'qombi-game',
    'quimbee-table',
    'lumine-sweeper',
    'marbles-board',
    'card-table',
  ]) {
    it(`<${tag}> follows the nearest lang`, async () => {
      document.documentElement.lang = 'de-AT';
      const game = await mount(tag);
      const [goal, frame] = [game.find('.status').textContent, game.find('.frame')];
      expect([menuOf(game), frame.lang]).to.deep.equal(['Menü', 'de']);
      await game.saved;
      document.documentElement.lang = 'ja';
      await until(() => /[ぁ-ん]/.test(game.find('.status').textContent));
      game.lang = 'it';
      await until(() => menuOf(game) === 'Menu');
      expect([game.find('.status').textContent === goal, frame.lang]).to.deep.equal([false, 'en']);
    });
  }

  it("takes a host's own language, and its change to one message", async () => {
    registerMessages('fr', { 'shell.menu': 'La carte' });
    const french = await mount('qombi-game', { lang: 'fr' });
    expect([menuOf(french), french.find('[data-action=sound]').ariaLabel]).to.deep.equal([
      'La carte',
      'Son',
    ]);
    const polish = await mount('qombi-game', { lang: 'pl' });
    await polish.saved;
    registerMessages('pl', {
      'qombi.cardsLeft': { few: '{count} karty', many: '<i>{count}</i> kart', other: '' },
    });
    await until(() => polish.find('.deck').textContent.includes('<i>69</i> kart'));
  });
});
