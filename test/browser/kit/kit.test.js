import { expect } from 'chai';
import { defineGame, grid, html } from 'parlour-elements/kit';
import 'parlour-elements/parlour-today';
import { holdTimers } from '../../support/clock.js';
import { counting } from '../../support/counting.js';
import {
  chooseFromMenu,
  clickOn,
  mount,
  revisit,
  sleep,
  spoken,
  until,
} from '../../support/games.js';
import { drag, pointIn, press } from '../../support/input.js';
import { lightsOut } from './subjects.js';

const add = (count) => ({ type: 'add', count });
const status = (game) => game.find('.status').textContent.trim();
const fail = () => {
  throw new Error('Oops');
};
let defined = 0;

function openOwn(changes, attributes) {
  const tag = `count-up-${defined++}`;
  const render = ({ state, play }) =>
    html`<p id="total">${state.total}</p>
      ${[1, 2, 3].map((count) => html`<button id="add-${count}" @click=${() => play(add(count))}>${count}</button>`)}`;
  defineGame({
    tag,
    rules: counting,
    texts: { title: 'Count', goal: 'Reach 5.' },
    render,
    ...changes,
  });
  return mount(tag, attributes);
}

describe('a game of the kit', () => {
  const { error } = console;
  beforeEach(() => (console.error = () => undefined));
  afterEach(() => (console.error = error));

  it('plays, refuses and ends with nothing but rules, texts and render', async () => {
    const game = await openOwn();
    await clickOn(game, '#add-3');
    await until(() => spoken(game) === 'That move is not possible now.');
    for (const count of [2, 2, 1]) await clickOn(game, `#add-${count}`);
    await until(() => game.find('.ending .feat')?.textContent === '5 points');
  });

  for (const [member, changes] of Object.entries({
    'rules.play': {
      rules: {
        ...counting,
        play: (state, move) => (state.total ? fail() : counting.play(state, move)),
      },
    },
    'rules.score': { rules: { ...counting, score: ({ total }) => (total > 1 ? fail() : total) } },
    automatic: {
      automatic: ({ total }) => (total ? add(9) : undefined),
      rules: { ...counting, legalMoves: ({ total }) => (total ? [add(2)] : [add(1)]) },
    },
    render: {
      render: ({ state, play }) =>
        state.total ? fail() : html`<button id="add-1" @click=${() => play(add(1))}>1</button>`,
    },
  })) {
    it(`shows a message and keeps its save when ${member} fails`, async () => {
      const game = await openOwn(changes);
      await clickOn(game, '#add-1');
      if (game.find('#add-1')) await clickOn(game, '#add-1');
      await until(() => game.find('.notice')?.textContent.includes('run into an error'));
      await sleep(50);
      const errors = game
        .heard('game-error')
        .map(({ code, message }) => `${code} ${message.split(' ')[0]}`);
      expect(errors).to.deep.equal([`bad-game ${member}`]);
      expect((await revisit(game)).record.moves).to.deep.equal([add(1)]);
    });
  }

  it('makes an option an attribute and a setting, of which the attribute binds', async () => {
    const game = await mount('lights-out');
    await chooseFromMenu(game, 'settings');
    (await until(() => game.find('dialog[open] select'))).focus();
    await press('ArrowDown');
    await until(() => game.state.size === 3);
    await press('Escape');
    game.setAttribute('size', '7');
    await game.ready;
    expect([game.size, game.record.config]).to.deep.equal([7, { size: 7 }]);
    game.size = 4;
    await game.ready;
    expect([game.state.size, game.heard('game-error')[0].message]).to.deep.equal([
      3,
      'size="4" is ignored. Expected 5, 3, 7.',
    ]);
  });

  it('takes its translations, and the shell’s', async () => {
    const game = await openOwn({ translations: { de: { title: 'Zählen' } } }, { lang: 'de' });
    expect([
      game.find('.title').textContent,
      game.find('[data-action=menu]').ariaLabel,
      status(game),
    ]).to.deep.equal(['Zählen', 'Menü', 'Reach 5.']);
  });

  it('lets the computer answer, makes a person wait for it, and takes both moves back', async () => {
    const game = await mount('four-in-a-row');
    game.find('[data-focus]').focus();
    const release = holdTimers(600);
    await press('m');
    await until(() => status(game) === 'You: column 4.');
    await press('m');
    expect([game.record.moves.length, status(game)]).to.deep.equal([1, 'It is not your turn yet.']);
    release();
    await until(() => status(game).startsWith('Computer: column'));
    await press('u');
    await until(() => !game.record.moves.length);
  });

  it('draws only what the seat to move may see', async () => {
    const seats = {
      count: () => 2,
      toMove: ({ total }) => [total % 2],
      view: ({ total }, seat) => ({ total: seat ? '?' : total }),
    };
    const game = await openOwn({ rules: { ...counting, seats } });
    const shown = [];
    for (const count of [2, 1, 1]) {
      await clickOn(game, `#add-${count}`);
      shown.push(game.find('#total').textContent);
    }
    expect(shown).to.deep.equal(['2', '?', '4']);
  });

  it('has a grid whose cursor skips disabled cells, and which tells a sliding tap from a drag', async () => {
    const heard = [];
    const render = () =>
      grid({
        label: 'Cells',
        columns: 3,
        cells: [...'abcdef'],
        name: String,
        disabled: (cell) => cell === 'b',
        tap: (index) => heard.push(`tap ${index}`),
        drop: (from, to) => heard.push(`drop ${from} ${to}`),
      });
    const game = await openOwn({ render });
    game.find('[data-focus]').focus();
    await press('ArrowRight', ' ', 'ArrowDown', 'ArrowLeft', 'Enter');
    const [[x, y], other] = [0, 5].map((index) => pointIn(game.find(`[data-cell="${index}"]`)));
    await drag([x, y], [x + 7, y]);
    await drag([x, y], other);
    expect(heard).to.deep.equal(['tap 2', 'tap 4', 'tap 0', 'drop 0 5']);
    expect(game.findAll('[data-cell][tabindex="0"]')).to.have.length(1);
  });

  it('is a card on the games page, also if it is defined later', async () => {
    const { warn } = console;
    console.warn = () => undefined;
    const page = await mount('parlour-today', { games: `lights-out, count-up-${defined}` });
    console.warn = warn;
    await openOwn();
    await until(
      () =>
        page
          .findAll('.card strong')
          .map((title) => title.textContent)
          .join() === 'Lights Out,Count',
    );
    await clickOn(page, '[data-game=lights-out]');
    const game = await until(() => page.find('lights-out'));
    await game.ready;
    lightsOut.win(game);
    await until(() => page.find('[data-action=next-game]'));
    await clickOn(page, '.back');
    await until(
      () =>
        page.find('[data-game=lights-out] .stars') && page.find('[data-game=lights-out] .streak'),
    );
  });
});
