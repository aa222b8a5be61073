import { expect } from 'chai';
import 'parlour-elements/quimbee-table';
import { BOXES } from '../../../src/quimbee/rules/boxes.ts';
import { jeopardyOffers } from '../../../src/quimbee/rules/quimbee.ts';
import { bestQuimbeeMove } from '../../../src/quimbee/solver/index.ts';
import { verify } from '../../../src/verify.ts';
import { clickOn, expectAccessible, mount, revisit, spoken, until } from '../../support/games.js';
import {
  calm,
  clickTwice,
  input,
  isChromium,
  press,
  pressCalmly,
  pressOnLayout,
  pressTwice,
  tap,
} from '../../support/input.js';
import { withoutMotion } from '../../support/motion.js';
import { findSeed } from '../../support/quimbee/positions.js';
import { lockedDice, mountFocused, ROLL } from '../../support/quimbee/table.js';

const previews = (game) => game.findAll('.offers').map((box) => box.textContent.trim());

describe('Quimbee: playing', () => {
  it('plays a whole game by keyboard', async () => {
    withoutMotion();
    const game = await mountFocused({ seed: 'keys' });
    await press(...BOXES.flatMap(() => [' ', '6', ' ', 'Enter', 'ArrowDown']));
    const { record, score } = await until(() => game.heard('game-end')[0]);
    expect(record.moves).to.have.length(42);
    expect(verify(record)).to.deep.equal({ score, outcome: 'finished' });
    expect(game.find('.player b').textContent).to.equal(score.toLocaleString('en'));
  });

  it('plays a whole game by pointer', async () => {
    withoutMotion();
    const game = await mount('quimbee-table', { seed: 'pointer' });
    for (const box of BOXES) {
      await clickOn(game, '[data-action=roll]');
      if (box === 'ones') {
        await clickOn(game, '.die:nth-child(2)');
        await clickOn(game, '[data-action=roll]');
        expect(game.state.kept).to.include(1);
      }
      await clickOn(game, `[data-box=${box}-1]`);
    }
    await until(() => game.find('.ending'));
    expect(verify(game.record)).to.deep.equal({ score: game.score, outcome: 'finished' });
  });

  it('locks by value, and unlocks all but wilds', async () => {
    const seed = findSeed([ROLL], ({ dice }) => /^447[1-3][1-3][56]$/.test(dice.join('')));
    const game = await mountFocused({ seed });
    await press(' ');
    await until(() => spoken(game).startsWith('Roll 1'));
    expect(lockedDice(game)).to.deep.equal([2]);
    await press('4');
    expect(lockedDice(game)).to.deep.equal([0, 1, 2]);
    await until(() => spoken(game) === 'Locked: 4, 4, Wild.');
    await press('u', '4');
    expect(lockedDice(game)).to.deep.equal([0, 2]);
    await press('a');
    expect(lockedDice(game)).to.have.length(6);
    await press('0');
    await clickOn(game, '.die:nth-child(3)');
    expect(lockedDice(game)).to.deep.equal([2]);
  });

  for (const [keys, locked] of [
    [['4'], [0, 1]],
    [['4', '2', 'u', '2'], [0]],
    [['4', '0', 'a', '0'], []],
  ]) {
    it(`after the keys ${keys}, has the dice [${locked}] locked after the next roll`, async () => {
      const keep = [0];
      const first = ({ dice }) => /^42[1356]{4}$/.test(dice.join(''));
      const second = ({ dice }) => /^[^7]4[^47]{4}$/.test(dice.join(''));
      const seed = findSeed([ROLL], (state, play) => first(state) && second(play(state, ROLL)));
      const game = await mountFocused({ seed });
      await press(' ', ...keys, ' ');
      expect(game.state.kept).to.deep.equal(locked.length ? keep : []);
      expect(lockedDice(game)).to.deep.equal(locked);
    });
  }

  it('previews for a turn, always for one player, and after the last roll', async () => {
    const seed = findSeed([ROLL], ({ dice }) => dice.toSorted().join('') === '333557');
    const game = await mountFocused({ seed, players: 'Ada, Bo' });
    await press(' ');
    expect(previews(game)).to.deep.equal([]);
    await press('p');
    expect(previews(game).join()).to.equal('1,2,12,4,15,6,26,26,,,45,,,26');
    await press('Enter', ' ');
    expect(previews(game)).to.have.length(0);
    await press('s', 'Enter', ' ');
    expect(previews(game)).to.have.length(0);
    await pressCalmly(' ', ' ');
    expect(previews(game)).to.have.length(13);
    await press('ArrowDown', 'Enter', ' ');
    expect(previews(game)).to.have.length(13);
  });

  it('wraps the cursor on all sides, and refuses and skips a filled box', async () => {
    const game = await mountFocused({ level: 2 });
    const visited = [];
    for (const way of ['Up', 'Down', 'Left', 'Right', 'Right', 'Right']) {
      await press(`Arrow${way}`);
      visited.push(game.shadowRoot.activeElement.dataset.box);
    }
    expect(visited.join(' ')).to.equal(
      'reprieve-1 ones-1 three-of-a-kind-2 ones-1 ones-2 three-of-a-kind-1',
    );
    await press(' ', 'Enter', ' ', 'Enter');
    expect(game.find('.status').textContent).to.contain('That box is filled.');
    await press('ArrowDown', 'ArrowUp');
    expect(game.shadowRoot.activeElement.dataset.box).to.equal('sixes-1');
  });

  it('asks for the value when Jeopardy has several', async () => {
    const seed = findSeed([ROLL, ROLL, ROLL], (state) => jeopardyOffers(state).length === 2);
    const game = await mountFocused({ seed });
    await pressCalmly(' ', ' ', ' ', 'j');
    const value = jeopardyOffers(game.state)[1];
    await until(() => game.find('dialog[open]'));
    await expectAccessible(game);
    await press(String(value));
    expect(game.record.moves.at(-1)).to.deep.equal({ type: 'jeopardy', value });
    await until(() => spoken(game).includes(`Jeopardy ${game.state.jeopardy}`));
  });

  it('spends one roll on two taps, two presses or a held key, and plays no Jeopardy by them', async () => {
    const seed = findSeed([ROLL, ROLL, ROLL], (state) => jeopardyOffers(state).length === 1);
    const game = await mountFocused({ seed });
    await pressTwice(' ');
    expect(game.state.rolls).to.equal(1);
    await calm();
    game.find('.main').focus();
    await input(['keyboard', 'down', 'Enter'], ['keyboard', 'down', 'Enter']);
    await calm();
    await input(['keyboard', 'down', 'Enter'], ['keyboard', 'up', 'Enter']);
    expect(game.state.rolls).to.equal(2);
    await clickTwice(game.find('.main'));
    expect([game.state.rolls, game.find('.main').dataset.action]).to.deep.equal([3, 'jeopardy']);
  });

  it('locks by the unshifted digits of a French keyboard, and says why a key does nothing', async () => {
    const seed = findSeed([ROLL], ({ dice }) => /^11[3-6]{4}$/.test(dice.join('')));
    const game = await mountFocused({ seed });
    await press('1');
    await until(() => spoken(game) === 'Roll the dice first.');
    await press(' ');
    await until(() => spoken(game).startsWith('Roll 1'));
    await press('2');
    await until(() => spoken(game) === 'No die shows 2.');
    pressOnLayout(game, '&', 'Digit1');
    await until(() => lockedDice(game).join() === '0,1');
  });

  it('has Roll one Tab from the sheet, and the small buttons behind one', async () => {
    const game = await mountFocused({ controls: 'none' });
    await press('Tab');
    expect(game.shadowRoot.activeElement.dataset.action).to.equal('roll');
    expect(game.findAll('.tray .key')).to.have.length(1);
    await clickOn(game, '[data-action=more]');
    const again = await revisit(game);
    await clickOn(again, '.main');
    await clickOn(again, '[data-action=lockAll]');
    expect(lockedDice(again)).to.have.length(6);
  });

  it('says after a reload that Jeopardy was won', async () => {
    const risk = (state, play) =>
      play(state, { type: 'jeopardy', value: jeopardyOffers(state)[0] });
    const wins = (state, play) => jeopardyOffers(state)[0] && risk(state, play).jeopardy === 'won';
    const game = await mount('quimbee-table', { seed: findSeed([ROLL, ROLL, ROLL], wins) });
    [ROLL, ROLL, ROLL].forEach((move) => game.play(move));
    risk(game.state, (_, move) => game.play(move));
    const again = await revisit(game);
    await until(() => again.find('.status').textContent.includes('Jeopardy won'));
  });

  it('names whose turn it is, and ranks everyone', async () => {
    const game = await mountFocused({ players: 'Ada, Bo, Cy' });
    expect(game.find('.turn strong').textContent).to.equal('Ada’s turn');
    await press(' ', 'ArrowUp', 'Enter');
    expect(game.find('.turn strong').textContent).to.equal('Bo’s turn');
    expect(
      game
        .findAll('.rank')
        .map(({ ariaLabel }) => ariaLabel)
        .join(),
    ).to.equal('Place 1,Place 2,Place 2');
  });

  it('has boxes for a thumb at level 4, and shows a touched entry before it is final', async () => {
    const game = await mount('quimbee-table', { level: 4, style: 'width:360px' });
    game.play(ROLL);
    await clickOn(game, '[data-fold=lower]');
    const box = game.find('[data-box=reprieve-4]');
    expect(box.offsetWidth).to.be.at.least(48);
    expect(box.offsetHeight).to.be.at.least(32);
    if (!isChromium) return;
    await tap(box);
    const shown = Number(await until(() => game.find('[data-pending]')?.textContent));
    expect(game.record.moves).to.have.length(1);
    await tap(box);
    await until(() => game.state.players[0].sheet[3][13] === shown);
  });

  it('comes back in the middle of a turn with its dice, locks and preview', async () => {
    const game = await mountFocused();
    await press(' ', 'a', 'p');
    const { state } = game;
    const again = await revisit(game);
    expect(again.state).to.deep.equal(state);
    expect(lockedDice(again)).to.have.length(6);
    expect(previews(again)).to.have.length(14);
  });

  it('fits six players at level 4 into 320 px, accessibly in every theme', async () => {
    const players = 'Ada, <b>Bo</b>, 李小龍, مريم, Bartholomew Long, Zoé';
    const game = await mount('quimbee-table', { players, level: 4, seed: 'six' });
    game.style.width = '320px';
    for (let { state } = game; state.round < 50 || state.current < 2;) {
      state = game.play(bestQuimbeeMove(state));
    }
    for (const move of [ROLL, ROLL, ROLL]) game.play(move);
    for (const theme of ['light', 'dark', 'contrast']) {
      game.theme = theme;
      await expectAccessible(game);
    }
    for (const part of game.findAll('.pad, .player')) {
      expect(part.scrollWidth, part.className).to.be.at.most(part.clientWidth);
    }
    expect(game.findAll('.player bdi')[1].textContent).to.equal('<b>Bo</b>');
    expect(game.findAll('.player').indexOf(game.find('[aria-current=true]'))).to.equal(2);
  });
});
