import { expect } from 'chai';
import 'parlour-elements/sudoku-grid';
import { sudoku } from '../../subjects/sudoku.js';
import {
  agreeToHelp,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  until,
} from '../../support/games.js';
import { isChromium, press, pressOnLayout, tap } from '../../support/input.js';

const SOLUTION =
  '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
/** Two empty cells in the first row, and the last. */
const givens = `00${SOLUTION.slice(2, 80)}0`;
const status = (game) => game.find('.status').textContent.trim();
const cellOf = (game, index) => game.find(`[data-cell="${index}"]`);
const played = (game) => game.record.moves.filter(({ type }) => type !== 'tick');

async function open(attributes = { givens }) {
  const game = await mount('sudoku-grid', attributes);
  game.find('[data-focus]').focus();
  return game;
}

describe('Sudoku', () => {
  it('is played to three stars by keys, on any layout', async () => {
    const game = await open();
    pressOnLayout(game, '&', 'Digit1');
    await press('ArrowRight', '2', 'ArrowLeft', 'ArrowLeft', '2');
    await until(() => game.find('.ending'));
    expect(game.heard('game-end')[0]).to.include({ outcome: 'won', stars: 3 });
    expect(game.find('.verdict').textContent).to.equal('Easy. Par for this puzzle is 0:30.');
  });

  it('is played by taps on a phone', async () => {
    const game = await mount('sudoku-grid', { givens, style: 'width:320px' });
    for (const selector of [
      '[data-cell="80"]',
      '[data-key="2"]',
      '[data-cell="1"]',
      '[data-action=pencil]',
      '[data-key="7"]',
    ])
      await (isChromium ? tap(game.find(selector)) : clickOn(game, selector));
    await until(() => played(game).length === 2);
    expect(played(game)).to.deep.equal([
      { type: 'place', cell: 80, digit: 2 },
      { type: 'mark', cell: 1, digit: 7 },
    ]);
    await expectAccessible(game);
  });

  it('marks clashes and like digits by more than colour, and undoes', async () => {
    const game = await open();
    await press('9');
    expect([0, 8, 1].map((index) => cellOf(game, index).ariaLabel)).to.deep.equal([
      '9, clashes',
      '9, given, clashes',
      'empty',
    ]);
    expect([game.findAll('.clash').length, game.findAll('.like').length]).to.deep.equal([4, 10]);
    expect(getComputedStyle(game.find('.clash')).textDecorationLine).to.equal('underline');
    await until(() => status(game).includes('already in this row'));
    for (game.theme of ['light', 'dark', 'contrast']) await expectAccessible(game);
    await press('u', 'ArrowDown', '1');
    expect([played(game), status(game)]).to.deep.equal([[], 'That digit is given.']);
  });

  it('comes back with its marks, its pencil and its cursor, paused and hidden', async () => {
    const game = await open();
    await press('ArrowRight', 'm', '2', '7');
    const later = await revisit(game);
    expect([later.paused, getComputedStyle(later.find('.grid')).visibility]).to.deep.equal([
      true,
      'hidden',
    ]);
    await clickOn(later, '.cover button');
    await press('7');
    expect(later.find('[data-focus]').ariaLabel).to.equal('empty, marks 2');
  });

  it('runs a clock from the first move, which outlasts undo', async () => {
    const game = await open();
    await press('m', '1', '2');
    await until(() => game.state.seconds);
    await press('u');
    expect([game.state.seconds > 0, game.find('.readout b').textContent]).to.deep.equal([
      true,
      `0:0${game.state.seconds}`,
    ]);
  });

  it('asks before its first hint, names technique and cell, and stays helped after undo', async () => {
    const game = await open();
    await press('ArrowLeft', '2');
    await until(() => status(game) === '2 written.');
    await press('h');
    await agreeToHelp(game);
    await until(() => status(game) === 'Hidden single: in box 1, 1 fits only in R1C1.');
    expect(game.find('[data-focus]').ariaLabel).to.equal('empty, in the hint');
    await press('u', '2', 'h');
    expect(status(game)).to.equal('A mistake: R1C1 is not 2.');
    sudoku.win(game);
    expect(game.heard('game-end')[0]).to.include({ helped: true, stars: 1 });
  });

  it('gives the focus to the hint’s cell after the question, so that its digit lands there', async () => {
    const game = await open({ seed: 'whole' });
    await press('h');
    await agreeToHelp(game);
    await until(() => /4 fits only in R6C1/.test(status(game)));
    await until(() => game.shadowRoot.activeElement?.dataset.cell);
    await press('4');
    expect(played(game).at(-1)).to.deep.equal({ type: 'place', cell: 45, digit: 4 });
  });

  it('refuses an editor’s puzzle with several solutions', async () => {
    const game = await mount('sudoku-grid', { givens: SOLUTION.replace(/[12]/g, '.') });
    expect(game.heard('game-error')[0]).to.include({
      code: 'bad-config',
      message: 'givens has several solutions.',
    });
  });

  it('speaks the page’s language', async () => {
    const game = await open({ givens, lang: 'de' });
    expect([cellOf(game, 2).ariaLabel, game.find('[data-action=hint]').ariaLabel]).to.deep.equal([
      '3, vorgegeben',
      'Tipp',
    ]);
  });
});
