import { expect } from 'chai';
import 'parlour-elements/lumine-sweeper';
import { lumineRight } from '../../subjects/lumine.js';
import {
  agreeToHelp,
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  sleep,
  spoken,
  until,
} from '../../support/games.js';
import { drag, input, isChromium, pointIn, press, swipe, tap } from '../../support/input.js';
import { cellsAround } from '../../support/lumine/deducer.js';
import { plugInGamepad } from '../../support/lumine/gamepad.js';
import { moveAt } from '../../../src/lumine/rules/right/rules.ts';
import { findHint } from '../../../src/lumine/solver/hint.ts';

const open = (more) =>
  mount('lumine-sweeper', { mode: 'mines', seed: 'b', sweeper: 'off', ...more });
const selector = (cell) => `[data-cell="${cell}"]`;
const faceOf = (game, cell) => game.find(selector(cell)).dataset.face;
const typesOf = (game) =>
  game.record.moves.map(({ type }) => type).filter((type) => type !== 'tick');

async function begun(more) {
  const game = await open(more);
  await clickOn(game, selector(20));
  await until(() => game.state.ticks);
  return game;
}

/** A 1 with its mine and a safe cell still covered. */
function findChord(state) {
  const { field, covers } = state;
  const number = field.findIndex(
    (count, cell) =>
      count === 1 &&
      covers[cell] === 3 &&
      cellsAround(state, cell).filter((other) => !covers[other]).length > 1,
  );
  return { number, mine: cellsAround(state, number).find((cell) => field[cell] < 0) };
}

describe('game right', () => {
  it('uncovers on a click, and keeps the mines out of the DOM', async () => {
    const game = await begun();
    expect(faceOf(game, 20)).to.equal('empty');
    const covered = game
      .findAll('[data-face=covered]')
      .map(({ outerHTML }) => outerHTML.replace(/data-cell="\d+"/, ''));
    expect([covered.length, new Set(covered).size]).to.deep.equal([64 - game.score, 1]);
    await expectAccessible(game);
  });

  it('ends with the time that its own clock shows', async () => {
    const game = await begun();
    game.play({ type: 'tick', count: 75 * 60 });
    const mine = game.state.field.indexOf(-1);
    await clickOn(game, selector(mine));
    const figures = await until(() => game.find('.ending .figures')?.textContent);
    expect(game.find('.time b').textContent).to.match(/^1:[12]\d$/);
    expect(figures).to.contain(game.find('.time b').textContent);
  });

  it('runs its clock without frames in classic play, and loses no time to short pauses', async () => {
    const game = await open();
    await clickOn(game, selector(20));
    const { requestAnimationFrame } = window;
    let frames = 0;
    window.requestAnimationFrame = (work) => ++frames && requestAnimationFrame(work);
    try {
      for (let round = 0; round < 4; round++) {
        await sleep(300);
        game.pause();
        await game.updateComplete;
        game.resume();
      }
    } finally {
      window.requestAnimationFrame = requestAnimationFrame;
    }
    await game.updateComplete;
    await clickOn(game, '[data-face=covered]', { button: 'right' });
    expect([frames, game.state.ticks >= 70]).to.deep.equal([0, true]);
  });

  const CHORDS = {
    'a click on the number': (game, cell) => clickOn(game, selector(cell)),
    'both buttons': (game, cell) =>
      input(
        ['mouse', 'move', ...pointIn(game.find(selector(cell)))],
        ['mouse', 'down'],
        ['mouse', 'down', { button: 'right' }],
        ['mouse', 'up', { button: 'right' }],
        ['mouse', 'up'],
      ),
  };
  for (const [way, chord] of Object.entries(CHORDS)) {
    it(`flags on a right-click, and chords on ${way}`, async () => {
      const game = await begun();
      const { number, mine } = findChord(game.state);
      await clickOn(game, selector(mine), { button: 'right' });
      expect([faceOf(game, mine), game.find('.mines b').textContent]).to.deep.equal([
        'flagged',
        '9',
      ]);
      await until(() => spoken(game) === 'Flag set.');
      await chord(game, number);
      expect(typesOf(game)).to.deep.equal(['uncover', 'flag', 'chord']);
    });
  }

  it('is won by keys and hints alone, and hints name their proof', async () => {
    const game = await open();
    game.find('[data-focus]').focus();
    await press('Home', 'PageUp', 'ArrowRight', 'ArrowDown');
    expect(game.shadowRoot.activeElement.dataset.cell).to.equal('9');
    await press('Home', 'ArrowLeft', 'ArrowRight');
    expect(spoken(game)).to.equal('covered');
    await press('Enter', 'h');
    await agreeToHelp(game);
    await until(() => /is safe.*The \d in row \d, column \d/.test(spoken(game)));
    expect(game.findAll('[data-hint=proof]')).not.to.be.empty;
    while (game.state.outcome === 'playing') {
      await until(() => game.shadowRoot.activeElement.dataset.hint === 'safe');
      await press(' ', 'h');
    }
    await until(() => game.find('.ending')?.textContent.includes('with help'));
    expect(game.state.outcome).to.equal('won');
  });

  it('says to lift a flag from a safe cell, and leaves the flag in sight', async () => {
    const game = await begun();
    const { cell } = findHint(game.state);
    await clickOn(game, selector(cell), { button: 'right' });
    await clickOn(game, '[data-action=hint]');
    await agreeToHelp(game);
    await until(() => game.find('.status').textContent.includes('Lift the flag.'));
    expect({ ...game.find(selector(cell)).dataset }).to.include({
      face: 'flagged',
      hint: 'flagged',
    });
  });

  it('begins the next game with a first click, also after flag mode', async () => {
    const game = await begun();
    await clickOn(game, '[data-action=flag-mode]');
    game.play(moveAt(game.state, 'uncover', game.state.field.indexOf(-1)));
    await clickOn(game, '.ending [data-action=next]');
    await until(() => !game.state.field.length);
    await clickOn(game, selector(20));
    expect(typesOf(game)).to.deep.equal(['uncover']);
  });

  it('shows after a loss which cell was safe', async () => {
    const game = await begun();
    const mine = game.state.field.indexOf(-1);
    await clickOn(game, selector(mine));
    await until(() => game.find('.ending')?.textContent.includes('could have been proved safe'));
    expect([faceOf(game, mine), game.findAll('[data-face=mine]').length]).to.deep.equal([
      'exploded',
      9,
    ]);
    expect(game.state.field[game.find('[data-hint=safe]').dataset.cell]).to.be.at.least(0);
    await expectAccessible(game);
  });

  it('sweeps in real time, and a swept mine is harmless', async () => {
    const game = await begun({ sweeper: 'on', layout: 'logic', columns: 16, rows: 16 });
    await clickOn(game, '[data-face=swept]');
    expect([game.state.outcome, typesOf(game)]).to.deep.equal(['playing', ['uncover']]);
    expect(spoken(game)).to.contain('made this mine safe');
  });

  it('sets up a custom board, and explains an impossible one', async () => {
    const game = await open();
    await clickOn(game, '[data-action=set-up]');
    await clickOn(game, '[data-size=mines]', { x: 0.2 });
    await press('End', '0');
    await until(
      () => game.find('.problem').textContent.trim() === 'This board holds from 1 to 55 mines.',
    );
    await expectAccessible(game);
    await clickOn(game, '[data-size=columns]', { x: 0.2 });
    await press('End', 'Backspace', '2', '0');
    await clickInDialog(game, 'Play');
    await until(() => game.findAll('[role=gridcell]').length === 160);
    expect(game.state.mines).to.equal(100);
  });

  it('reports too many mines in an attribute, and a board that may need a guess', async () => {
    const game = await open({ mines: 60 });
    expect(game.heard('game-error')[0].message).to.contain('8×8 holds at most 55');
    await game.load({
      ...game.record,
      seed: 's960',
      config: { columns: 30, rows: 16, mines: 260, opening: true },
    });
    expect(game.find('.status').textContent).to.contain('This one is random');
  });

  it('opens the daily board for the player', async () => {
    const game = await open({ daily: '' });
    expect(game.findAll('[data-face=empty]')).not.to.be.empty;
    expect([game.state.columns, game.score, game.record.moves]).to.deep.equal([16, 0, []]);
  });

  it('pans to the opening of a board that does not fit', async () => {
    const game = await open();
    game.style.width = '320px';
    await game.load({ ...game.record, config: { columns: 30, rows: 16, opening: 179 } });
    const { left, right } = game.find('[data-focus]').getBoundingClientRect();
    expect([game.find('.pan').scrollLeft > 200, left > 0, right < 330]).to.deep.equal([
      true,
      true,
      true,
    ]);
  });

  it('says why it refuses a cell', async () => {
    const game = await begun();
    const { number, mine } = findChord(game.state);
    await clickOn(game, selector(number));
    await until(
      () => spoken(game) === 'This 1 needs as many flags or swept mines around it. It has 0.',
    );
    await clickOn(game, selector(20));
    await until(() => spoken(game).startsWith('Nothing is left'));
    await clickOn(game, selector(mine), { button: 'right' });
    await press(' ');
    await until(() => game.find('.status').textContent.includes('A flag protects'));
    await press('f');
    await until(() => game.find('.status').textContent.includes('Uncover every'));
  });

  it('jumps to the covered cells that touch a number', async () => {
    const game = await begun();
    const { state } = game;
    const wanted = [...state.covers.keys()].filter(
      (cell) =>
        !state.covers[cell] && cellsAround(state, cell).some((other) => state.covers[other]),
    );
    const reached = [];
    while (reached.length < wanted.length) {
      await press('j');
      reached.push(Number(game.shadowRoot.activeElement.dataset.cell));
    }
    expect(reached).to.have.members(wanted);
  });

  it('takes a click that slides into the next cell for the cell where it began', async () => {
    const game = await open();
    const [x, y] = pointIn(game.find(selector(20)), { x: 1 });
    await drag([x - 3, y], [x + 4, y]);
    expect(game.record.moves[0]).to.deep.equal({ type: 'uncover', x: 4, y: 2 });
  });

  it('tells of the sweeper once it is stuck, and not while the cursor is moving', async () => {
    const game = await begun({ sweeper: 'on', layout: 'puzzle', columns: 16, rows: 16, seed: 'd' });
    const before = spoken(game);
    for (let pass = 0; pass < 12; pass++) {
      await press(pass % 2 ? 'ArrowLeft' : 'ArrowRight');
      game.play({ type: 'tick', count: 240 });
    }
    await until(() => game.find('.status').textContent.includes('The sweeper is stuck'));
    expect(spoken(game)).to.equal(before);
    await until(() => /^Sweeper: mines found, \d.*stuck/.test(spoken(game)));
  });

  it('keeps the bar at the row that the sweeper has reached, also after a pause', async () => {
    const game = await begun({ sweeper: 'on', layout: 'puzzle' });
    game.pause();
    await game.updateComplete;
    game.resume();
    game.play({ type: 'tick', count: 120 });
    await until(() => {
      const field = game.find('.minefield').getBoundingClientRect();
      const place = (game.find('.bar').getBoundingClientRect().bottom - field.top) / field.height;
      return game.state.ticks < 240 && Math.abs(place - game.state.ticks / 240) < 0.1;
    });
  });

  it('shows a best time with its tenth', async () => {
    const game = await begun();
    game.play({ type: 'tick', count: 75 * 60 });
    lumineRight.win(game);
    const time = `1:${(Math.floor(game.state.ticks / 6) / 10 - 60).toFixed(1)}`;
    expect(await until(() => game.find('.feat')?.textContent)).to.equal(time);
    await chooseFromMenu(game, 'statistics');
    await until(() => game.find('dialog')?.textContent.includes(time));
  });

  it('plays by gamepad', async () => {
    const game = await open();
    game.find('[data-focus]').focus();
    await plugInGamepad()('b', 'b', 'a');
    expect(typesOf(game)).to.deep.equal(['flag', 'flag', 'uncover']);
  });

  if (isChromium) {
    it('flags on a long press and in flag mode, and pans a large board', async () => {
      const game = await open({ columns: 30, rows: 16 });
      game.style.width = '360px';
      const cell = (index) => game.find(selector(index));
      await input(['touchscreen', 'touchStart', ...pointIn(cell(31))]);
      await until(() => faceOf(game, 31) === 'flagged');
      await input(['touchscreen', 'touchEnd']);
      await tap(game.find('[data-action=flag-mode]'));
      await until(() => game.find('[data-action=flag-mode]').ariaPressed === 'true');
      await tap(cell(95));
      await until(() => faceOf(game, 95) === 'flagged');
      expect(typesOf(game)).to.deep.equal(['flag', 'flag']);
      await swipe(pointIn(cell(160)), pointIn(cell(152)));
      await until(() => game.find('.pan').scrollLeft > 50);
      expect(cell(0).offsetWidth).to.be.at.least(24);
    });
  }
});
