import { expect } from 'chai';
import { Random } from '../../../src/core/random.ts';
import { verify } from '../../../src/verify.ts';
import { openHostPage } from '../host-page.js';
import { input, pointIn, press } from '../input.js';

const KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Enter',
  ' ',
  'Escape',
  ...'hnpdfz1',
];
const ATTRIBUTES = [
  ['theme', 'dark'],
  ['controls', 'minimal'],
  ['lang', 'ja'],
  ['lang', 'en'],
  ['seed', '<b>x'],
  ['daily', ''],
  ['daily', 'off'],
  ['sound', 'beep'],
];
const STEPS = 50;

export function describeRandomInput(subject) {
  it('survives random clicks, keys, attribute changes and moves in the page', async () => {
    const random = Random.from(subject.name);
    const pick = (items) => items[random.below(items.length)];
    const host = await openHostPage();
    const game = await host.add(subject, { seed: 'random input' });
    // Below the toolbar: its menu leads to file pickers and full screen, which would hold up the run.
    const point = () =>
      pointIn(game, { x: random.between(2, 98) / 100, y: random.between(10, 90) / 100 });
    const pressOwnKeys = async () => {
      await game.ready;
      game.resume();
      await game.updateComplete;
      game.ownerDocument.defaultView.focus();
      game.find('[data-focus]').focus();
      await press(...subject.keys);
    };
    const steps = [
      ...Array(4).fill(() => input(['mouse', 'click', ...point()])),
      ...Array(4).fill(() => press(pick(KEYS))),
      ...Array(2).fill(pressOwnKeys),
      () => game.setAttribute(...pick(ATTRIBUTES)),
      () => host.page.body.append(game),
    ];
    // A dialog gets a key of its own before it is closed, and a result gives way to the next game.
    const clearTheBoard = async () => {
      if (game.find('dialog[open]')) await press(pick(['ArrowDown', 'Tab', 'z']), 'Escape');
      if (game.find('.ending')) await game.newGame();
    };
    // On a fast machine, the steps can be over before a computer player has answered.
    const isTooEarly = (step) => step < 4 * STEPS && game.heard('game-move').length < 2;
    for (let step = 0; step < STEPS || isTooEarly(step); step++) {
      await pick(steps)();
      await clearTheBoard();
    }
    await game.ready;
    expect([host.problems, game.heard('game-error')]).to.deep.equal([[], []]);
    expect(game.heard('game-move').length).to.be.above(1);
    expect(verify(game.record, [subject.rules ?? []].flat()).score).to.equal(game.score);
  });
}
