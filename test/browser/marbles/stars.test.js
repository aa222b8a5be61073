import { expect } from 'chai';
import 'parlour-elements/marbles-board';
import { readDailies } from 'parlour-elements/daily';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  spoken,
  until,
} from '../../support/games.js';
import { pushes } from '../../support/marbles/pushes.js';
import { levelWith, setOf, TWO_PUSHES } from '../../support/marbles/sets.js';

const DETOUR = `1,1r 4,1l ${TWO_PUSHES}`;
const play = (game, text) => pushes(text).forEach((move) => game.play(move));
const earned = (game, selector) => game.findAll(`${selector} .earned`).length;

async function endingAfter(game, text) {
  await until(() => !game.find('.ending') && !game.state.moves);
  play(game, text);
  return (await until(() => game.find('.ending'))).textContent;
}

describe('Marbles: stars and bests', () => {
  it('shows the stars in reach, and offers another try for the missing ones', async () => {
    const game = await mount('marbles-board', {}, { levelset: setOf(levelWith('12')) });
    play(game, '1,1r');
    await game.updateComplete;
    expect([earned(game, '.par'), game.find('.par').textContent.trim()]).to.deep.equal([
      3,
      '1 / par 2',
    ]);
    play(game, '4,1l');
    await until(() => earned(game, '.par') === 1);
    play(game, TWO_PUSHES);
    await clickOn(game, '.ending [data-action=retry]');
    await endingAfter(game, TWO_PUSHES);
    expect([earned(game, '.ending'), game.find('[data-action=retry]')]).to.deep.equal([3, null]);
  });

  it('has a best for each level', async () => {
    const levelset = setOf(levelWith('12'), levelWith('34', { limit: 4 }));
    const game = await mount('marbles-board', {}, { levelset });
    await endingAfter(game, DETOUR);
    await clickOn(game, '.ending [data-action=next]');
    expect(await endingAfter(game, DETOUR)).not.to.contain('best');
    await game.newGame();
    expect(await endingAfter(game, TWO_PUSHES)).to.contain('A new personal best!');
    await game.newGame();
    expect(await endingAfter(game, DETOUR)).to.match(/Your best\s*2/);
  });

  it('picks levels by thumbnail, with stars, and says why one is locked', async () => {
    const game = await mount('marbles-board');
    await endingAfter(game, '1,1d 1,4r');
    await chooseFromMenu(game, 'levels');
    await until(() => game.findAll('.light .thumbnail').length === 50);
    const states = ['solved', 'open', 'locked'];
    expect(states.map((state) => game.findAll(`.light.${state}`).length)).to.deep.equal([1, 9, 40]);
    expect(states.map((state) => earned(game, `.light.${state}`))).to.deep.equal([3, 0, 0]);
    await expectAccessible(game);
    await clickInDialog(game, 'Level 11, locked');
    await until(() => spoken(game) === 'This chapter opens when all earlier levels are solved.');
    await clickInDialog(game, 'Level 3, open');
    await until(() => game.state.level === 3 && !game.find('dialog'));
  });
});

describe('Marbles: tries at the daily level', () => {
  const openDaily = () => mount('marbles-board', { daily: '', level: 1 });

  async function historyOf(game) {
    await game.saved;
    return (await readDailies({ storageKey: game.storageKey }))[0];
  }

  it('remembers a hint through restarts and a reload, but not in practice', async () => {
    let game = await openDaily();
    await clickOn(game, '[data-action=hint]');
    expect((await until(() => game.find('#question'))).textContent).to.contain(
      'even if you restart',
    );
    await clickInDialog(game, 'Give me a hint');
    await until(() => game.state.helped);
    await game.newGame();
    game = await revisit(game);
    await game.newGame();
    play(game, '1,1d 1,4r');
    const [day] = Object.values((await historyOf(game)).days);
    expect([day.outcome, day.stars, day.score]).to.deep.equal(['won', 1, 0]);
    await game.newGame();
    expect(game.state.helped).to.equal(false);
  });

  it('forfeits nothing by a restart', async () => {
    const game = await openDaily();
    play(game, '1,1r');
    await game.newGame();
    play(game, '1,1d 1,4r');
    await game.saved;
    expect((await until(() => game.heard('game-end').at(-1))).outcome).to.equal('won');
    expect((await until(() => game.find('.ending'))).textContent).to.match(/Streak\s+1/);
  });

  it('is under way after a lost try, and after a restart', async () => {
    const game = await openDaily();
    play(game, '1,1r 5,1l 1,1r 5,1l');
    const { day } = game.heard('game-end')[0];
    expect((await historyOf(game)).underway).to.equal(day);
    await game.newGame();
    expect((await historyOf(game)).underway).to.equal(day);
  });
});
