import { expect } from 'chai';
import 'parlour-elements/lumine-sweeper';
import { moveAt } from '../../../src/lumine/rules/right/rules.ts';
import { boxOf, contains, overlap } from '../../support/boxes.js';
import { atRest, clickOn, mount, until } from '../../support/games.js';
import { pointIn } from '../../support/input.js';

const sized = (width, height, more) =>
  mount('lumine-sweeper', { seed: 'b', style: `width:${width}px;height:${height}px`, ...more });
const minefield = (width, height, columns) =>
  sized(width, height, { mode: 'mines', sweeper: 'off', columns, rows: 16 });
const cellOf = (game) => boxOf(game, '[data-cell]').width;
const showsAll = (game) => contains(boxOf(game, '.pan'), boxOf(game, '.minefield'));

describe('the room of the minefield', () => {
  for (const [width, height, cell] of [
    [320, 568, 19],
    [360, 640, 21],
    [844, 390, 21],
    [640, 320, 17],
    [1000, 750, 39],
  ]) {
    it(`shows all of 16×16 at ${width} × ${height}`, async () => {
      const game = await minefield(width, height, 16);
      expect([showsAll(game), cellOf(game) >= cell]).to.deep.equal([true, true]);
    });
  }

  it('starts a large board with the cursor in the middle of the view', async () => {
    const game = await minefield(640, 320, 30);
    const [middle, cursor] = ['.pan', '[data-focus]'].map((part) => pointIn(game.find(part)));
    expect(Math.hypot(middle[0] - cursor[0], middle[1] - cursor[1])).to.be.below(12);
  });

  it('zooms a large board by its button, and moves it by its overview', async () => {
    const game = await minefield(360, 640, 30);
    const pan = game.find('.pan');
    expect([showsAll(game), cellOf(game)]).to.deep.equal([false, 32]);
    await clickOn(game, '.overview', { x: 0.97 });
    expect(pan.scrollLeft).to.be.closeTo(pan.scrollWidth - pan.clientWidth, 1);
    await until(
      () => Math.abs(boxOf(game, '.overview i').right - boxOf(game, '.overview').right) < 1,
    );
    await clickOn(game, '[data-action=zoom]');
    await until(() => showsAll(game) && !game.find('.overview'));
    await clickOn(game, '[data-action=zoom]');
    await until(
      () => cellOf(game) === 38 && contains(boxOf(game, '.pan'), boxOf(game, '[data-focus]')),
    );
  });

  for (const columns of [16, 30]) {
    it(`shows the mine and the safe cell of a loss on a phone, with ${columns} columns`, async () => {
      const game = await minefield(360, 640, columns);
      game.play({ type: 'uncover', x: 8, y: 14 });
      game.play(moveAt(game.state, 'uncover', game.state.field.lastIndexOf(-1)));
      await until(() => game.find('[data-hint=safe]'));
      await atRest(game);
      for (const cell of ['[data-hint=safe]', '[data-face=exploded]']) {
        expect(contains(boxOf(game, '.pan'), boxOf(game, cell)), cell).to.equal(true);
        expect(overlap(boxOf(game, '.ending'), boxOf(game, cell)), cell).to.equal(false);
      }
    });
  }
});

describe('the room of the well', () => {
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [640, 320],
    [1000, 640],
  ]) {
    it(`is filled at ${width} × ${height}, and no button or figure lies on the well`, async () => {
      const game = await sized(width, height, { mode: 'blocks' });
      const [board, scene] = [boxOf(game, '.board'), boxOf(game, '.scene')];
      expect(Math.max(scene.width / board.width, scene.height / board.height)).to.be.above(0.85);
      for (const node of game.findAll('.pad button, .readout')) {
        const box = node.getBoundingClientRect();
        expect([contains(board, box), overlap(scene, box)]).to.deep.equal([true, false]);
      }
    });
  }
});
