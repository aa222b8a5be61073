import { expect } from 'chai';
import 'parlour-elements/marbles-board';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  until,
} from '../../support/games.js';
import { press } from '../../support/input.js';
import { pushes } from '../../support/marbles/pushes.js';
import { SOLUTIONS } from '../../support/marbles/solutions.js';

const open = (attributes) => mount('marbles-board', { level: 1, ...attributes });
const play = (game, text) => pushes(text).forEach((move) => game.play(move));
const statusOf = (game) => game.find('.status').textContent.trim();
describe('Marbles: help', () => {
  it('asks before a hint, which can be followed to a win without score', async () => {
    const game = await open();
    await clickOn(game, '[data-action=hint]');
    await clickInDialog(game, 'Cancel');
    expect(game.state.helped).to.equal(false);
    await press('h');
    await clickInDialog(game, 'Give me a hint');
    for (const moves of [1, 2]) {
      const { classList } = await until(() => game.find('.way.hinted'));
      const direction = classList[2];
      expect(statusOf(game)).to.match(new RegExp(`^Push marble \\d in row .* ${direction}\\.$`));
      await press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
      await until(() => game.state.moves === moves && !game.find('.hinted'));
      await press('h');
    }
    await until(() => game.find('.ending'));
    expect(game.find('.ending').textContent).to.include('Played with help');
    await expectAccessible(game);
  });

  it('says how far to undo, and "Show me" undoes that and plays on', async () => {
    const game = await open();
    play(game, '1,1r 5,1l 1,1r');
    await clickOn(game, '[data-action=hint]');
    await clickInDialog(game, 'Give me a hint');
    await until(() =>
      /^It can no longer be done in the moves left. Undo 1 move/.test(statusOf(game)),
    );
    await chooseFromMenu(game, 'show-me');
    await until(() => game.state.outcome === 'won');
    expect([game.state.moves, game.score]).to.deep.equal([4, 0]);
  });

  it('stops "Show me" at a key', async () => {
    const game = await open({ level: 10, difficulty: 'training' });
    await chooseFromMenu(game, 'show-me');
    await until(() => game.state.moves);
    await press('x');
    await until(() => !statusOf(game).startsWith('Playing'));
    expect(game.state.outcome).to.equal('playing');
  });
});

describe('Marbles: built-in and daily levels', () => {
  it('loads a later chapter, and shows the moves against par', async () => {
    const game = await open({ level: 50 });
    expect(game.find('.chapter').textContent).to.equal('The ruins');
    play(game, SOLUTIONS[49]);
    await until(() => game.find('.ending')?.textContent.includes('You matched the par of'));
  });

  it('shows the lesson of a saved level', async () => {
    const later = await revisit(await open({ level: 4 }));
    await until(() => statusOf(later).startsWith('An arrow turns'));
  });

  it('makes the same daily level as Node does', async () => {
    const realNow = Date.now;
    Date.now = () => Date.parse('2027-01-01T12:00:00Z');
    try {
      const game = await mount('marbles-board', { daily: 'UTC' });
      const { map, limit } = game.record.config.puzzle;
      expect([map, limit]).to.deep.equal([
        [
          '..aaaaa..',
          '.aa   aa.',
          'aa   b aa',
          'a b  c  a',
          'a83    3a',
          'a  c  b a',
          'aa b 8 aa',
          '.aa   aa.',
          '..aaaaa..',
        ],
        10,
      ]);
      expect(game.find('.level b').textContent).to.equal('Daily level');
    } finally {
      Date.now = realNow;
    }
  });
});
