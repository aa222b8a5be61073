import { expect } from 'chai';
import 'parlour-elements/card-table';
import 'parlour-elements/lumine-sweeper';
import 'parlour-elements/marbles-board';
import 'parlour-elements/qombi-game';
import { analyseKlondike } from '../../../src/cards/solver/index.ts';
import { moveAt } from '../../../src/lumine/rules/right/rules.ts';
import { bestOrder, tricksOn } from '../../../src/qombi/rules/best-order.ts';
import {
  agreeToHelp,
  chooseFromMenu,
  clickInDialog,
  clickOn,
  mount,
  until,
} from '../../support/games.js';
import { pushes } from '../../support/marbles/pushes.js';
import { SOLUTIONS } from '../../support/marbles/solutions.js';
import { withoutMotion } from '../../support/motion.js';
import { sharedBy } from '../../support/sharing.js';

const ADDRESS = location.href;

function strongQombiMove({ state: { table, deck, trickNumber } }) {
  const [trick] = bestOrder(tricksOn(table), trickNumber).tricks;
  if (trick) return [{ type: 'take', places: trick.places }];
  if (!deck.length) return [{ type: 'finish' }];
  return [table.includes(null) ? { type: 'refill' } : { type: 'exchange', places: [0] }];
}

function safeCell({ state }) {
  const cell = state.field.findIndex((count, index) => count >= 0 && !state.covers[index]);
  return [moveAt(state, 'uncover', Math.max(cell, 0))];
}

const GAMES = {
  qombi: ['qombi-game', { seed: 'help' }, strongQombiMove, 'clue'],
  mines: ['lumine-sweeper', { mode: 'mines', sweeper: 'off', daily: '' }, safeCell, 'hint'],
  marbles: ['marbles-board', { level: 1 }, () => pushes(SOLUTIONS[0]), 'hint'],
  klondike: [
    'card-table',
    { deal: 1, draw: 3 },
    ({ state }) => analyseKlondike(state).moves,
    'hint',
  ],
};

function playOut(game, nextMoves) {
  while (game.legalMoves().length) for (const move of nextMoves(game)) game.play(move);
}

/** The game of a friend who follows the link. */
function follow(url, tag, attributes) {
  history.replaceState(null, '', url);
  return mount(tag, attributes);
}

beforeEach(() => withoutMotion());
afterEach(() => {
  history.replaceState(null, '', ADDRESS);
});

describe('one rule for help', () => {
  for (const [name, [tag, attributes, nextMoves, action]] of Object.entries(GAMES)) {
    it(`${name} asks first, counts the game, marks it everywhere and sets no best`, async () => {
      const game = await mount(tag, attributes);
      await clickOn(game, `[data-action=${action}]`);
      const question = await until(() => game.find('#question'));
      expect(question.textContent).to.match(/still counts.*marked as helped.*no best/);
      await clickInDialog(game, 'Cancel');
      expect(game.record.moves.filter(({ type }) => type !== 'tick')).to.deep.equal([]);
      await clickOn(game, `[data-action=${action}]`);
      await agreeToHelp(game);
      await until(() => game.state.helped || game.state.hints);
      playOut(game, nextMoves);
      await until(() => game.find('.ending')?.textContent.includes('Played with help'));
      expect(game.heard('game-end')[0]).to.include({
        helped: true,
        stars: 1,
        ...('daily' in attributes && { streak: 1 }),
      });
      const { text, url } = await sharedBy(game);
      expect(text).to.contain('with help');

      await chooseFromMenu(game, 'statistics');
      const figures = await until(() => game.findAll('dialog .figures').at(-1));
      expect(figures.textContent).to.match(/Played\s*1\s*With help\s*1/);
      expect(
        game.findAll('dialog table').filter(({ textContent }) => /Date/.test(textContent)),
      ).to.deep.equal([]);
      game.remove();

      const friend = await follow(url, tag, attributes);
      await until(() => friend.shadowRoot.textContent.includes('(with help)'));
    });
  }

  it('counts a game that is given up after a hint as the loss that the question names', async () => {
    const game = await mount('card-table', { game: 'freecell' });
    game.play(game.legalMoves()[0]);
    await clickOn(game, '[data-action=hint]');
    await agreeToHelp(game);
    await until(() => game.state.helped);
    await clickOn(game, '.toolbar [data-action=new-game]');
    await until(() => game.find('#question')?.textContent.includes('It counts as a loss'));
    await clickInDialog(game, 'Leave it');
    await until(() => !game.state.helped);
    await chooseFromMenu(game, 'statistics');
    const figures = await until(() => game.find('dialog .figures'));
    expect(figures.textContent).to.match(/Played\s*1\s*With help\s*1.*0%.*Average time\s*–/s);
  });

  it('threatens no loss for leaving a practice game', async () => {
    const game = await mount('card-table', { daily: '' });
    playOut(game, ({ state }) => analyseKlondike(state).moves);
    await clickOn(game, '.ending [data-action=next]');
    await until(() => game.legalMoves().length);
    game.play(game.legalMoves()[0]);
    await clickOn(game, '.toolbar [data-action=new-game]');
    expect((await until(() => game.find('#question'))).textContent).not.to.contain('loss');
  });
});

describe('a shared link', () => {
  it('gives the Qombi table that was played after a new layout', async () => {
    const game = await mount('qombi-game');
    game.play({ type: 'new-layout' });
    const { table, deck } = game.state;
    playOut(game, strongQombiMove);
    const { url } = await sharedBy(game);
    game.remove();
    expect((await follow(url, 'qombi-game')).state).to.deep.include({ table, deck });
  });
});
