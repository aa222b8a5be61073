import { expect } from 'chai';
import { defineGame, grid, html, keyboard, repeat } from 'parlour-elements/kit';
import { counting } from '../../support/counting.js';
import {
  chooseFromMenu,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  until,
} from '../../support/games.js';
import {
  click,
  drag,
  input,
  isChromium,
  pointIn,
  press,
  pressOnLayout,
  swipe,
} from '../../support/input.js';
import './subjects.js';

const add = (count) => ({ type: 'add', count });
const status = (game) => game.find('.status').textContent.trim();
const fileOf = (text) => `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
let defined = 0;

function defineOwn(changes) {
  const tag = `typed-game-${defined++}`;
  defineGame({
    tag,
    rules: counting,
    texts: { title: 'Count', goal: 'Reach 5.' },
    render: () => html`<p>Board</p>`,
    ...changes,
  });
  return tag;
}

async function openFocused(tag, attributes) {
  const game = await mount(tag, attributes);
  game.find('[data-focus]').focus();
  return game;
}

describe('typing in a game of the kit', () => {
  const cells = () => grid({ label: 'Cells', columns: 2, cells: [1, 2, 3, 4], name: String });

  for (const [board, changes] of Object.entries({
    'a plain board': {},
    'a grid': { render: cells },
  })) {
    it(`takes any layout and composition on ${board}, before the shell's letters`, async () => {
      const heard = [];
      const actions = { ask: { keys: ['?'], button: false, run: () => heard.push('asked') } };
      const game = await openFocused(
        defineOwn({ ...changes, actions, typed: (_, key) => heard.push(key) }),
      );
      await press('n', 'P', '?', 'Backspace', 'ArrowRight', 'Enter');
      pressOnLayout(game, 'т', 'KeyN');
      const field = game.shadowRoot.activeElement;
      // No driver has an input method in all three engines.
      field.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'k', isComposing: true, bubbles: true }),
      );
      field.value = 'かe\u0301';
      field.dispatchEvent(new InputEvent('input', { isComposing: true, bubbles: true }));
      field.dispatchEvent(new CompositionEvent('compositionend', { bubbles: true }));
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
      if (isChromium) await input(['keyboard', 'sendCharacter', 'ñ']);
      expect(heard.join(' ')).to.equal(`n p asked Backspace Enter т か é${isChromium ? ' ñ' : ''}`);
      expect([game.paused, game.find('[data-action=ask]'), field.inputMode]).to.deep.equal([
        false,
        null,
        'text',
      ]);
      await expectAccessible(game);
    });
  }

  it('keeps a draft over a reload, out of the record, and not into the next game', async () => {
    const game = await openFocused('quillet-game', { word: 'plume' });
    await press(...'lemon', 'Enter', ...'pl');
    const later = await revisit(game);
    expect([later.findAll('.line')[1].textContent, later.record.moves]).to.deep.equal([
      'pl',
      [{ type: 'guess', word: 'lemon' }],
    ]);
    expect(later.shadowRoot.innerHTML).not.to.contain('plume');
    await later.newGame();
    expect(later.find('.line').textContent).to.equal('');
  });

  it('types by the keys on the screen, which tell by more than colour', async () => {
    const game = await mount('quillet-game', { word: 'plume' });
    for (const key of 'ample') await clickOn(game, `[data-key=${key}]`);
    await press('Enter');
    const marks = [...'aez'].map((key) => game.find(`[data-key=${key}]`));
    expect(marks.map(({ ariaLabel, dataset }) => `${ariaLabel} ${dataset.sign}`)).to.deep.equal([
      'a, not in the word ·',
      'e, in its place ●',
      'z undefined',
    ]);
    expect([
      getComputedStyle(marks[1]).backgroundColor,
      game.find('.typing').inputMode,
    ]).to.deep.equal(['rgb(84, 52, 156)', 'none']);
  });

  it('is one stop of Tab on the keyboard, which the arrows go through', async () => {
    const pressed = [];
    const game = await mount(
      defineOwn({
        render: () =>
          keyboard({ label: 'Keys', rows: ['ab', ['ch']], press: (key) => pressed.push(key) }),
      }),
    );
    game.find('[data-key]').focus();
    await press('ArrowLeft', ' ', 'ArrowRight', 'ArrowRight', 'Enter');
    expect([pressed, game.findAll('[data-key][tabindex="0"]').length]).to.deep.equal([
      ['ch', 'b'],
      1,
    ]);
  });

  it('asks the host’s dictionary, and counts in its own unit', async () => {
    const game = await openFocused('quillet-game', {
      word: 'Äpfel',
      dictionary: fileOf('Zweig\r\nBirne\r\n'),
    });
    await press(...'xxxxx', 'Enter');
    await until(() => status(game) === 'That word is not in the dictionary.');
    await press(...Array(5).fill('Backspace'), ...'birne', 'Enter', 'Enter');
    await until(() => game.record.moves.length === 1);
    pressOnLayout(game, 'Ä', 'Quote');
    await press(...'pfel', 'Enter');
    await until(() => game.find('.ending .feat')?.textContent === '2 guesses');
    await game.newGame();
    game.play({ type: 'guess', word: 'äpfel' });
    await until(() => game.find('.ending .feat')?.textContent === '1 guess');
    await chooseFromMenu(game, 'statistics');
    const rows = [...(await until(() => game.find('.own-spread'))).rows];
    expect(rows.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim())).to.deep.equal([
      '1 guess 1',
      '2 guesses 1',
    ]);
    expect(game.find('dialog[open]').textContent).to.contain('1.5');
  });
});

describe('a game of the kit', () => {
  it('takes a swipe or an arrow, which is no tap, and keeps its keyed tiles', async () => {
    const heard = [];
    const tile = (name) =>
      html`<button id=${name} @click=${() => heard.push('tap')}>${name}</button>`;
    const game = await openFocused(
      defineOwn({
        draft: ['a', 'b'],
        swiped: ({ draft, setDraft }, direction) => (
          heard.push(direction),
          setDraft(draft.toReversed())
        ),
        render: ({ draft }) => repeat(draft, (name) => name, tile),
      }),
    );
    const first = game.find('#a');
    await press('ArrowUp');
    expect(game.findAll('.kit-table button')[1]).to.equal(first);
    const [x, y] = pointIn(game.find('.kit-table'), { x: 0.2 });
    await drag([x, y], [x + 90, y + 10]);
    if (isChromium) await swipe([x, y], [x - 10, y + 80]);
    await click(first);
    await press('ArrowLeft');
    expect(heard).to.deep.equal(['up', 'right', ...(isChromium ? ['down'] : []), 'tap', 'left']);
    await expectAccessible(game);
  });

  it('takes a refusal away with the next move', async () => {
    const play = (state, move) => {
      if (move.count > 2) throw new Error('Too many.');
      return counting.play(state, move);
    };
    const render = (view) =>
      [1, 3].map(
        (count) =>
          html`<button id="add-${count}" @click=${() => view.play(add(count))}>${count}</button>`,
      );
    const game = await mount(
      defineOwn({ rules: { ...counting, checksMoves: true, play }, render }),
    );
    await clickOn(game, '#add-3');
    await until(() => status(game) === 'Too many.');
    await clickOn(game, '#add-1');
    expect(status(game)).to.equal('Reach 5.');
  });

  it('fills a placeholder with no loader on the page', async () => {
    const placeholder = document.createElement('div');
    Object.assign(placeholder.dataset, { parlour: '“Lights-Out”', size: '3', persist: 'off' });
    document.body.append(placeholder);
    const game = await until(() => placeholder.querySelector('lights-out'));
    await game.ready;
    expect(game.state.size).to.equal(3);
    placeholder.remove();
  });
});

describe('an editor’s calendar', () => {
  const realNow = Date.now;
  const puzzles = fileOf('Words\n\nDate;Word\n4.1.2027;Raven\n5.1.2027;Quilt\n3.1.2027;R2D2');
  const errorsOf = (game) =>
    game
      .heard('game-error')
      .map(({ code, message }) => `${code}: ${message.replace(/^data:\S+/, '')}`);
  beforeEach(() => (Date.now = () => Date.parse('2027-01-05T12:00Z')));
  afterEach(() => (Date.now = realNow));

  it('gives each day its row, and keeps the streak when the file moves', async () => {
    const [game, past] = [
      await mount('quillet-game', { puzzles }),
      await mount('quillet-game', { puzzles, day: '2027-01-04' }),
    ];
    expect([game.state.answer, past.state.answer]).to.deep.equal(['quilt', 'raven']);
    game.play({ type: 'guess', word: 'quilt' });
    await game.saved;
    Date.now = () => Date.parse('2027-01-06T12:00Z');
    game.puzzles = fileOf('{"2027-01-06":{"word":"otter"}}');
    await game.ready;
    game.play({ type: 'guess', word: 'otter' });
    expect(game.heard('game-end').map(({ streak }) => streak)).to.deep.equal([1, 2]);
  });

  it('says which day has no row, and which line has no puzzle', async () => {
    const [none, bad] = await Promise.all(
      ['02', '03'].map((day) => mount('quillet-game', { puzzles, day: `2027-01-${day}` })),
    );
    expect([...errorsOf(none), ...errorsOf(bad)]).to.deep.equal([
      'no-puzzle: There is no puzzle for January 2, 2027.',
      'bad-puzzles:  Line 6: word has 3 to 8 letters, not "r2d2".',
    ]);
    expect(none.find('.cover').textContent).to.contain('no puzzle for January 2');
  });

  it('gives way to the seeded game if the author allows it, and may be the author’s own', async () => {
    const tag = defineOwn({ puzzles: { url: puzzles, orSeeded: true } });
    const games = [
      await mount(tag, { daily: '' }),
      await mount(tag, { daily: '', day: '2027-01-02' }),
      await mount(tag),
    ];
    expect(games.map(({ record }) => record.config)).to.deep.equal([
      { word: 'Quilt', puzzles: {} },
      { puzzles: {} },
      {},
    ]);
  });
});
