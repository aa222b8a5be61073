import { expect } from 'chai';
import 'parlour-elements/lumine-sweeper';
import { lumineLeft } from '../../../src/lumine/rules/index.ts';
import {
  chooseFromMenu,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  sleep,
  until,
} from '../../support/games.js';
import {
  click,
  drag,
  input,
  isChromium,
  pointIn,
  press,
  pressTwice,
  swipe,
  tap,
} from '../../support/input.js';
import { botRecord } from '../../support/lumine/bot.js';
import { plugInGamepad } from '../../support/lumine/gamepad.js';
import { playToEnd } from '../../support/playing.js';
import { lumineLeft as subject } from '../../subjects/lumine.js';

const open = (more) => mount('lumine-sweeper', { mode: 'blocks', seed: 'left', ...more });
const inputsOf = (game) =>
  game.record.moves
    .filter(({ type }) => type !== 'tick')
    .map(({ type, direction }) => `${type} ${direction ?? ''}`.trim());

async function started(more) {
  const game = await open(more);
  await clickOn(game, '.start');
  await until(() => game.state.ticks > 1);
  return game;
}

describe('game left', () => {
  afterEach(() => scrollTo(0, 0));

  it('waits for the player, and then plays by keys', async () => {
    const game = await open();
    await sleep(100);
    expect(game.state.ticks).to.equal(0);
    await clickOn(game, '.start');
    await press('a', 's', 'z', 'ArrowUp', ' ');
    expect(inputsOf(game)).to.deep.equal([
      'slam left',
      'slam right',
      'rotate left',
      'rotate right',
      'drop',
    ]);
    expect(game.state.well[15]).to.have.length(2);
    await until(() => game.find('.score b').textContent === String(game.score));
  });

  it('repeats a held key by itself, and stops when it is let go', async () => {
    const game = await started();
    await input(['keyboard', 'down', 'ArrowLeft']);
    await until(() => game.state.piece.x === 0);
    await input(['keyboard', 'up', 'ArrowLeft']);
    const { ticks } = game.play({ type: 'drop' });
    await until(() => game.state.ticks > ticks + 15);
    expect(game.state.piece.x).to.equal(7);
  });

  it('plays by its buttons, and by dragging and clicking', async () => {
    const game = await started();
    await clickOn(game, '[data-control=turnLeft]');
    await clickOn(game, '[data-control=slamRight]');
    expect(inputsOf(game)).to.deep.equal(['rotate left', 'slam right']);
    const well = game.find('.well');
    await drag(pointIn(well, { x: 0.9 }), pointIn(well, { x: 0.05 }));
    expect(game.state.piece.x).to.equal(0);
    await click(well);
    expect([inputsOf(game).at(-1), game.paused]).to.deep.equal(['rotate right', false]);
  });

  if (isChromium) {
    it('rotates on a tap and drops on a flick, without scrolling', async () => {
      const game = await started();
      const well = game.find('.well');
      await until(async () => (await tap(well), inputsOf(game).includes('rotate right')));
      await until(
        async () => (
          await swipe(pointIn(well, { y: 0.1 }), pointIn(well, { y: 0.9 })),
          inputsOf(game).includes('drop')
        ),
      );
      expect(inputsOf(game).filter((move) => move.startsWith('shift'))).to.deep.equal([]);
    });
  }

  it('plays by gamepad, and ignores one of an unknown layout', async () => {
    const game = await started();
    const push = plugInGamepad({ mapping: '', buttons: [], axes: [-1, 1] });
    await push('a', 'b', 'l', 'r', 'up', 'start');
    expect(inputsOf(game)).to.deep.equal([
      'rotate right',
      'rotate left',
      'slam left',
      'slam right',
      'drop',
    ]);
    expect(game.paused).to.equal(true);
  });

  it('pauses when the focus leaves, and counts in before time goes on', async () => {
    const game = await started();
    const field = document.body.appendChild(document.createElement('input'));
    field.focus({ preventScroll: true });
    await until(() => game.paused);
    field.remove();
    const { ticks } = game.state;
    await clickOn(game, '.cover button');
    await until(() => game.find('.count') && game.state.ticks === ticks);
    await until(() => game.state.ticks > ticks);
    await press('z');
    expect([game.find('.count'), inputsOf(game)]).to.deep.equal([null, ['rotate left']]);
  });

  it('pauses when it leaves the screen, and resumes from a save', async () => {
    const game = await started();
    game.style.translate = '0 -3000px';
    await until(() => game.paused);
    game.removeAttribute('style');
    const later = await revisit(game);
    expect([later.paused, later.state]).to.deep.equal([true, game.state]);
  });

  it('keeps the tempo through a stall', async () => {
    const game = await started();
    const clockAtKey = async () => {
      let time;
      game.addEventListener('keydown', (event) => (time = event.timeStamp), {
        once: true,
        capture: true,
      });
      await press('z');
      await until(() => game.record.moves.at(-1).type === 'tick');
      return { time, ticks: game.state.ticks - game.record.moves.at(-1).count };
    };
    const first = await clockAtKey();
    for (const end = performance.now() + 900; performance.now() < end;);
    const second = await clockAtKey();
    expect(second.ticks - first.ticks).to.be.closeTo((second.time - first.time) * 0.06, 25);
  });

  it('draws with every device pixel, and changes its skin with the stage', async () => {
    const game = await open();
    const canvas = game.find('canvas');
    expect(canvas.width).to.be.closeTo(
      canvas.getBoundingClientRect().width * devicePixelRatio,
      0.1,
    );
    expect(game.find('.night').dataset.skin).to.equal('harbour');
    await game.load(botRecord(lumineLeft, 'a', 2200).record);
    expect([game.state.stage, game.find('.night').dataset.skin]).to.deep.equal([1, 'neon']);
  });

  it('drops no piece on a second press of the Space that starts it', async () => {
    const game = await open();
    game.find('[data-focus]').focus();
    await pressTwice(' ');
    expect([game.state.ticks > 0, inputsOf(game)]).to.deep.equal([true, []]);
  });

  it('leaves the result standing under a Space that is pressed on, or held, as the well fills', async () => {
    const game = await started();
    await until(async () => (await press(' '), game.find('.ending')));
    await press(' ', ' ');
    await input(...Array(4).fill(['keyboard', 'down', ' ']), ['keyboard', 'up', ' ']);
    expect([game.state.over, !!game.find('.ending')]).to.deep.equal([true, true]);
  });

  it('has statistics without wins or times', async () => {
    const game = await started();
    await playToEnd(subject, game);
    await game.saved;
    await chooseFromMenu(game, 'statistics');
    const words = await until(
      () => game.find('dialog .figures') && game.find('dialog').textContent,
    );
    expect(words)
      .to.contain('Average score')
      .and.not.match(/time|lost|won/i);
  });

  it('answers great sweeps with words and light, and never with two flares in a second', async () => {
    const game = await open({ seed: 'a' });
    await until(() => game.find('.flare').offsetHeight);
    const flares = [];
    game.find('.flare').animate = (...how) => (
      flares.push(performance.now()),
      new Image().animate(...how)
    );
    let greatSweeps = 0;
    for (const move of botRecord(lumineLeft, 'a', 1200).record.moves) {
      const { blawks } = game.state;
      game.play(move);
      if (game.state.blawks - blawks >= 4) greatSweeps++;
    }
    await until(() => /\d squares? in this pass/.test(game.find('.status').textContent));
    expect(greatSweeps).to.be.above(flares.length).and.above(1);
    expect(flares).not.to.be.empty;
    expect(flares.slice(1).every((time, index) => time - flares[index] > 990)).to.equal(true);
    expect(game.find('.frame').textContent).not.to.contain('BLAWK');
  });

  it('hides the well in a pause, and keeps the figures', async () => {
    const game = await started();
    await press('p');
    await until(() => game.find('.cover'));
    const shown = ['canvas', '.score'].map((part) => getComputedStyle(game.find(part)).visibility);
    expect(shown).to.deep.equal(['hidden', 'visible']);
  });

  it('takes its tempo from bpm', async () => {
    const game = await open({ bpm: '135,5' });
    expect([game.record.config, game.state.tempos]).to.deep.equal([{ bpm: 135.5 }, [135_500]]);
  });
});

describe('the choice between the games', () => {
  it('opens the chosen game, remembers it, and leads back', async () => {
    const game = await mount('lumine-sweeper');
    await expectAccessible(game);
    await clickOn(game, '[data-mode=right]');
    await until(() => game.shadowRoot.activeElement?.dataset.cell);
    await press('f');
    const later = await revisit(game);
    expect([later.record.game, later.record.moves[0].type]).to.deep.equal(['lumineRight', 'flag']);
    await chooseFromMenu(later, 'choose-game');
    await clickOn(later, '[data-mode=left]');
    await until(() => later.record?.game === 'lumineLeft');
  });

  it('loads a record of either game', async () => {
    const game = await mount('lumine-sweeper');
    const { state, record } = botRecord(lumineLeft, 'a', 100);
    await game.load(record);
    expect(game.state).to.deep.equal(state);
  });
});
