import { expect } from 'chai';
import 'parlour-elements/marbles-board';
import {
  atRest,
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  spoken,
  until,
} from '../../support/games.js';
import {
  click,
  clickTwice,
  drag,
  isChromium,
  pointIn,
  press,
  swipe,
  tap,
} from '../../support/input.js';
import { drop } from '../../support/marbles/files.js';
import { ORIGINAL_LEVEL_1, pushes } from '../../support/marbles/pushes.js';
import { boxOf } from '../../support/boxes.js';

const SRC = '/test/fixtures/marbles/two-chapters';
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const open = (attributes) => mount('marbles-board', { src: SRC, ...attributes });
const cell = (game, x, y) => game.find(`#cell-${x}-${y}`);
const solve = (game, text) => pushes(text).forEach((move) => game.play(move));

async function pushByKeys(game, { x, y, direction }) {
  await until(async () => cell(game, x, y).ariaSelected === 'true' || void (await press('n')));
  await press(KEYS[direction], 'Escape');
}

async function pushByClicks(game, { x, y, direction }) {
  if (cell(game, x, y).ariaSelected !== 'true') await click(cell(game, x, y));
  await click(cell(game, x + STEPS[direction][0], y + STEPS[direction][1]));
}

describe('Marbles: level 1 of Original', () => {
  before(async function () {
    if ((await fetch('/references/Original')).ok) return;
    if ('ci' in document.documentElement.dataset) throw new Error('CI lacks the package lmarbles.');
    console.warn('Skipped: needs the Debian package lmarbles.');
    this.skip();
  });

  for (const [way, push] of Object.entries({ keyboard: pushByKeys, pointer: pushByClicks })) {
    it(`is solved by ${way}, for 1350 points`, async () => {
      const game = await open({ src: '/references/Original' });
      game.find('.cells').focus();
      for (const move of ORIGINAL_LEVEL_1) await push(game, move);
      const scored = { game: 'marbles', score: 1350, delta: 1350, reason: 'level-solved' };
      expect(game.heard('game-score')).to.deep.equal([{ ...scored, practice: false }]);
      expect(game.heard('game-end')[0].record.moves).to.deep.equal(ORIGINAL_LEVEL_1);
    });
  }
});

describe('Marbles: controls', () => {
  it('pushes the selected marble by a drag from another cell', async () => {
    const game = await open();
    await click(cell(game, 1, 1));
    await drag(pointIn(cell(game, 3, 1)), pointIn(cell(game, 3, 2)));
    expect(game.record.moves).to.deep.equal(pushes('1,1d'));
  });

  if (isChromium) {
    it('pushes the selected marble by a swipe anywhere, and leaves other touches to the page', async () => {
      const game = await open({ difficulty: 'training' });
      const field = game.find('.field-of-play');
      const swipeFrom = ([x, y], across, down) => swipe([x, y], [x + across, y + down]);
      let takenByPage = 0;
      game.addEventListener('pointercancel', () => takenByPage++);
      await swipeFrom(pointIn(cell(game, 1, 1)), 60, 0);
      await swipeFrom(pointIn(cell(game, 2, 3)), -60, 0);
      await swipeFrom(pointIn(field, { x: 0.01, y: 0.2 }), 0, 60);
      await swipeFrom(pointIn(cell(game, 3, 2)), 0, -60);
      expect([game.record.moves, takenByPage]).to.deep.equal([pushes('1,1r 4,1l 1,1d 1,3u'), 0]);
      game.find('.cells').focus();
      await press('Escape');
      await swipeFrom(pointIn(cell(game, 2, 2)), 0, 60);
      expect([game.state.moves, takenByPage]).to.deep.equal([4, 1]);
    });

    it('takes a tap that comes straight after a swipe', async () => {
      const game = await open();
      await swipe(pointIn(cell(game, 1, 1)), pointIn(cell(game, 4, 1)));
      await tap(cell(game, 4, 3));
      await until(() => cell(game, 4, 3).ariaSelected === 'true');
    });
  }

  it('pushes once for a double click, and selects by a click that slides a little', async () => {
    const game = await open();
    const [x, y] = pointIn(cell(game, 1, 1));
    await drag([x, y], [x + 5, y]);
    await clickTwice(cell(game, 2, 1));
    expect(game.record.moves).to.deep.equal(pushes('1,1r'));
  });

  it("takes a screen reader's clicks, which come without a pointer", async () => {
    const game = await open();
    cell(game, 1, 1).click();
    cell(game, 1, 2).click();
    expect(game.record.moves).to.deep.equal(pushes('1,1d'));
  });

  it('gives the reason for each refusal', async () => {
    const game = await open({ level: 2 });
    const hears = async (keys, words) => {
      await press(...keys);
      await until(() => spoken(game) === words);
    };
    game.find('.cells').focus();
    await hears([' '], 'There is no move to take back.');
    await hears(['Enter'], 'Marble 3 selected. It can go: right.');
    await hears(['Escape'], 'Marble released.');
    await hears(['ArrowUp', 'ArrowUp'], 'Edge of the board.');
    await hears(['Enter'], 'There is no marble here. Select one first.');
    await hears(['n', 'ArrowUp'], 'It cannot go up. In the way: wall.');
    await hears(['ArrowRight', ' '], 'A hit on a crumbling wall cannot be taken back.');
    await hears(['f'], 'Figure. Row 1: 3, 4.');
  });

  it('passes the cursor over the outside', async () => {
    const game = await mount('marbles-board', { level: 10 });
    game.find('.cells').focus();
    await press('ArrowUp', 'ArrowUp', 'ArrowRight');
    expect(game.find('.cells').getAttribute('aria-activedescendant')).to.equal('cell-6-0');
  });

  it('names cells, announces moves, and undoes with Space', async () => {
    const game = await open();
    expect([cell(game, 1, 1).ariaLabel, cell(game, 0, 0).ariaLabel]).to.deep.equal([
      'marble 1',
      'wall',
    ]);
    game.find('.cells').focus();
    await press('Enter');
    await until(() => spoken(game) === 'Marble 1 selected. It can go: down, right.');
    await press('ArrowRight');
    await until(() => spoken(game) === 'Marble 1 slid to row 2, column 5. 3 moves left.');
    await press(' ');
    expect([game.state.moves, game.record.moves]).to.deep.equal([0, []]);
  });

  it('undoes after a reload, but not past a crumbling wall except in Training', async () => {
    const game = await open();
    solve(game, '1,1r 4,1l');
    const later = await revisit(game);
    expect([later.undo(), later.undo(), later.undo()]).to.deep.equal([true, true, false]);
    for (const [difficulty, undone] of [
      ['normal', false],
      ['training', true],
    ]) {
      const crumbling = await open({ level: 2, difficulty });
      solve(crumbling, '1,1r');
      expect(crumbling.undo()).to.equal(undone);
    }
  });

  it('asks before a restart that loses moves', async () => {
    const game = await open();
    solve(game, '1,1r');
    game.find('.cells').focus();
    await press('r');
    await until(() => game.find('dialog[open]'));
    await expectAccessible(game);
    await clickInDialog(game, 'Cancel');
    expect(game.state.moves).to.equal(1);
    await press('R');
    await clickInDialog(game, 'Leave it');
    await until(() => game.state.moves === 0);
  });

  it('takes a redefined key, also on the next visit', async () => {
    const game = await open();
    await chooseFromMenu(game, 'settings');
    await clickOn(game, 'dialog summary');
    await clickOn(game, '[data-key-for=undo]');
    await press('z');
    const later = await revisit(game);
    solve(later, '1,1r');
    later.find('.cells').focus();
    await press('Z');
    expect(later.state.moves).to.equal(0);
  });

  it('runs a time limit from the first touch, and hides the board while paused', async () => {
    const text = await (await fetch(SRC)).text();
    const game = await mount('marbles-board', {}, { levelset: text.replace('= moves', '= time') });
    await click(cell(game, 1, 1));
    await press('p');
    expect([game.paused, game.find('.marble')]).to.deep.equal([true, null]);
    await press('p');
    const [{ outcome, record }] = await until(
      () => game.heard('game-end').length && game.heard('game-end'),
    );
    expect([outcome, record.moves]).to.deep.equal(['lost', [{ type: 'tick', count: 2 }]]);
  });
});

describe('Marbles: progress', () => {
  const lights = (game) => game.findAll('.light').map(({ classList }) => classList[1]);

  it('opens the next chapter when all levels are solved, and pays a level once', async () => {
    const game = await open();
    solve(game, '1,1d 1,3r');
    await clickOn(game, '.ending [data-action=next]');
    await clickOn(game, 'button.level');
    await until(() => game.find('.light'));
    expect(lights(game)).to.deep.equal(['solved', 'open', 'locked', 'locked']);
    await expectAccessible(game);
    await clickInDialog(game, 'Level 1, solved');
    await until(() => game.state.level === 1);
    solve(game, '1,1d 1,3r');
    await until(() => game.find('.ending')?.textContent.includes('paid you before'));
    await clickOn(game, '.ending [data-action=next]');
    await until(() => game.state.level === 2);
    solve(game, '1,1r 3,1r');
    const later = await revisit(game);
    await until(() => later.find('.ending'));
    await clickOn(later, 'button.level');
    await until(() => later.find('.light'));
    expect(lights(later)).to.deep.equal(['solved', 'solved', 'open', 'open']);
    expect(later.find('dialog .hint').textContent).to.contain('2 of 4 solved, 2,300 points');
  });

  it('marks the profile that it plays, whichever another tab has chosen', async () => {
    const game = await open();
    const other = await open({ 'storage-key': game.storageKey });
    await chooseFromMenu(other, 'profiles');
    await clickOn(other, '#profile-name');
    await press('A', 'Enter');
    await until(() => other.state && !other.find('dialog'));
    other.remove();
    await chooseFromMenu(game, 'profiles');
    const marked = await until(() => game.find('dialog [aria-pressed=true]'));
    expect(marked.textContent.trim()).to.equal('Player');
  });

  it('keeps the scores in view beside a long name on a narrow phone', async () => {
    const game = await open({ style: 'width:320px' });
    await chooseFromMenu(game, 'profiles');
    await clickOn(game, '#profile-name');
    game.find('#profile-name').value = 'W'.repeat(24);
    await press('Enter');
    await until(() => !game.find('dialog'));
    await chooseFromMenu(game, 'profiles');
    await until(() => game.find('dialog tbody'));
    await atRest(game);
    expect(boxOf(game, 'dialog table').right).to.be.below(boxOf(game, 'dialog').right);
  });

  it('keeps profiles apart, ranks them, and treats their names as text', async () => {
    const game = await open();
    solve(game, '1,1d 1,3r');
    await chooseFromMenu(game, 'profiles');
    await clickOn(game, '#profile-name');
    game.find('#profile-name').value = '<b>Ada</b>';
    await press('Enter');
    await until(() => game.state?.outcome === 'playing' && !game.find('dialog'));
    await chooseFromMenu(game, 'profiles');
    await until(() => game.find('dialog tbody'));
    const rows = () =>
      game.findAll('dialog tbody tr').map((row) => [...row.cells].map((td) => td.textContent));
    expect(rows()).to.deep.equal([
      ['Player', '1', '3', '1,100', '50%'],
      ['<b>Ada</b>', '0', '0', '0', '0%'],
    ]);
    await expectAccessible(game);
    await clickInDialog(game, 'Clear Player');
    await until(() => game.find('#question'));
    await clickInDialog(game, 'Clear');
    await until(() => rows()[0][2] === '0');
    await clickInDialog(game, 'Delete Player');
    await until(() => game.find('#question'));
    await clickInDialog(game, 'Delete');
    await until(() => rows().length === 1);
  });
});

describe('Marbles: levelsets', () => {
  it('remembers a dropped file, and refuses a bad one', async () => {
    const game = await mount('marbles-board');
    await drop(game, 'notes.txt', 'Dear diary;');
    await until(() => game.find('.notice')?.textContent.includes('notes.txt: Line 1'));
    await drop(game, 'Mine', await (await fetch(SRC)).text());
    await until(() => game.find('.chapter')?.textContent === 'Café (easy)');
    const later = await revisit(game);
    expect(later.find('.chapter').textContent).to.equal('Café (easy)');
    await chooseFromMenu(later, 'levelsets');
    await until(() => later.find('.line'));
    await expectAccessible(later);
    await clickInDialog(later, 'Delete Mine');
    await until(() => later.find('.chapter').textContent === 'First steps');
  });

  const tooLarge = URL.createObjectURL(new Blob([' '.repeat(1_000_001)]));
  for (const [src, cause] of [
    ['/no-such-set', '404'],
    ['/host-page', 'HTML page'],
    [tooLarge, 'larger than 1 MB'],
  ]) {
    it(`shows why a src fails (${cause}), and keeps the progress`, async () => {
      const game = await open();
      solve(game, '1,1r');
      game.src = src;
      await game.ready;
      expect(game.find('.cover').textContent).to.contain(cause);
      expect(game.heard('game-error')[0].message).to.contain(cause);
      await expectAccessible(game);
      game.src = SRC;
      await game.ready;
      expect(game.record.moves).to.deep.equal(pushes('1,1r'));
    });
  }

  it('shows a locked level that the host names, and ignores one that the set lacks', async () => {
    expect((await open({ level: 4 })).state.level).to.equal(4);
    const game = await open({ level: 5 });
    expect([game.state.level, game.heard('game-error')[0].code]).to.deep.equal([
      1,
      'bad-attribute',
    ]);
  });
});

// This comes last: WebKit's driver never lets go of the right button.
describe('Marbles: the mouse', () => {
  it('pushes by a drag under a scaled ancestor, and releases by right-click', async () => {
    const game = await open();
    game.style.cssText = 'scale: .6; translate: 40px 20px';
    await drag(pointIn(cell(game, 1, 1)), pointIn(cell(game, 1, 2)));
    expect(game.record.moves).to.deep.equal(pushes('1,1d'));
    await until(() => game.find('.way'));
    expect(game.findAll('.way').map(({ classList }) => classList[2])).to.deep.equal([
      'up',
      'right',
    ]);
    await click(cell(game, 2, 2), { button: 'right' });
    expect(game.find('.selected')).to.equal(null);
  });
});
