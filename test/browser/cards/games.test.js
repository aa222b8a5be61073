import { expect } from 'chai';
import 'parlour-elements/card-table';
import { defineCardGame, freecell, klondike } from '../../../src/cards/rules/index.ts';
import { solveFreeCell } from '../../../src/cards/solver/index.ts';
import { verify } from '../../../src/verify.ts';
import {
  cursorLabel,
  dragMove,
  dragPoints,
  nodeAt,
  statusOf,
  tapOn,
} from '../../support/cards/handling.js';
import { followHints, tutorialCode } from '../../support/cards/players.js';
import { codes, move } from '../../support/cards/positions.js';
import {
  agreeToHelp,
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
import { openHostPage } from '../../support/host-page.js';
import { click, clickTwice, isChromium, press, swipe } from '../../support/input.js';
import { withoutMotion } from '../../support/motion.js';

const open = (attributes) => mount('card-table', attributes);
/** Its top cards are JD KS KC 4H JC 6C JH QH. */
const open617 = (more) => open({ game: 'freecell', deal: '617', ...more });

describe('FreeCell', () => {
  const solutions = [2, 5, 7, 8, 11].map((deal) => [deal, solveFreeCell(freecell.start({ deal }))]);
  const [deal, solution] = solutions.sort((first, second) => first[1].length - second[1].length)[0];

  for (const transform of ['none', 'translate(30px, 10px) scale(0.6)']) {
    it(`is won by real drags, with the transform ${transform} on an ancestor`, async function () {
      withoutMotion();
      this.timeout(90_000);
      const game = await open({ game: 'freecell', deal });
      const ancestor = document.body.appendChild(document.createElement('div'));
      ancestor.style.transform = transform;
      ancestor.append(game);
      for (const step of solution) await dragMove(game, step);
      const [{ record }] = game.heard('game-end');
      expect(record.moves).to.deep.equal(solution);
      expect(verify(record)).to.deep.equal({ score: 520, outcome: 'won' });
      ancestor.remove();
    });
  }

  it('puts back a card that is refused, by the rules or by the host', async () => {
    const game = await open617();
    await dragMove(game, move('column1', 'column2'));
    expect(statusOf(game)).to.equal('It cannot go there.');
    game.addEventListener('card-drop', (event) => event.preventDefault());
    await dragMove(game, move('column1', 'cell1'));
    expect([game.record.moves, game.find('.dragged')]).to.deep.equal([[], null]);
  });

  it('makes the obvious move on a tap, and otherwise waits for a second tap', async () => {
    const game = await open617();
    await tapOn(game, 'column4');
    expect(codes(game.state.piles.cell1)).to.equal('4H');
    await tapOn(game, 'column8');
    expect(game.findAll('[aria-selected=true]').map((node) => node.ariaLabel)).to.deep.equal([
      'queen of hearts',
    ]);
    await expectAccessible(game);
    await tapOn(game, 'column3');
    expect(game.record.moves.at(-1)).to.deep.equal(move('column8', 'column3'));
  });

  it('takes a screen reader’s clicks in quick succession, but not the second half of a double click', async () => {
    const game = await open617();
    for (const column of ['column4', 'column2']) {
      nodeAt(game, column).click();
      await game.updateComplete;
    }
    expect([game.state.piles.cell1, game.state.piles.cell2].map(codes)).to.deep.equal(['4H', 'KS']);

    const other = await open617();
    nodeAt(other, 'column4').scrollIntoView({ block: 'center' });
    await clickTwice(nodeAt(other, 'column4'), { y: 0.3 });
    expect([other.record.moves.length, other.find('[aria-selected=true]')]).to.deep.equal([
      1,
      null,
    ]);
  });

  it('is played by keys, from pile to pile and within one, and tells the moves', async () => {
    const game = await open617();
    game.find('.cards').focus();
    await press('ArrowLeft', 'ArrowUp');
    expect(cursorLabel(game)).to.equal('2 of spades');
    await press('ArrowDown', ' ', ...Array(5).fill('ArrowLeft'), ' ');
    await until(() => spoken(game) === 'Column 3: queen of hearts.');
    expect(game.find('[data-pile=column3]').ariaLabel).to.equal('Column 3, 8 cards');
    await press('u');
    expect(game.record.moves).to.deep.equal([]);
  });

  it('names the place again when an arrow leads nowhere', async () => {
    const game = await open617();
    game.find('.cards').focus();
    const label = cursorLabel(game);
    await press('ArrowUp');
    expect([cursorLabel(game), spoken(game)]).to.deep.equal([label, label]);
  });

  it('gives hints from a worker, and knows a lost game', async () => {
    const host = await openHostPage();
    const game = await host.add({
      tag: 'card-table',
      attributes: { game: 'freecell', deal: '617' },
    });
    await clickOn(game, '[data-action=hint]');
    await agreeToHelp(game);
    await until(() => statusOf(game).startsWith('Hint:'));
    expect([game.findAll('.highlighted').length, game.findAll('.target').length]).to.deep.equal([
      1, 1,
    ]);
    game.deal = 11_982;
    await game.ready;
    await chooseFromMenu(game, 'winnable');
    await agreeToHelp(game);
    await until(() => statusOf(game) === 'This game cannot be won from here.');
    expect(host.problems).to.deep.equal([]);
  });

  it('starts a deal by its number from the settings', async () => {
    const game = await open({ game: 'freecell' });
    await chooseFromMenu(game, 'settings');
    await clickOn(game, 'dialog input[type=number]');
    await press('6', '1', '7', 'Enter');
    await until(() => game.state.data.deal === 617 && !game.find('dialog'));
  });

  it('asks before a deal from the settings ends a game, and can ask again', async () => {
    const game = await open({});
    game.play({ type: 'draw' });
    await chooseFromMenu(game, 'settings');
    await clickOn(game, 'dialog input[type=number]');
    await press('6', '1', '7');
    await clickInDialog(game, 'Start');
    await clickInDialog(game, 'Leave it');
    await until(() => game.record.config.deal === 617 && !game.find('dialog'));
    game.play({ type: 'draw' });
    await clickOn(game, '[data-action=new-game]');
    await clickInDialog(game, 'Leave it');
    await until(() => game.record.moves.length === 0);
  });

  if (isChromium) {
    it('is dragged by touch, which leaves scrolling to the felt', async () => {
      const game = await open617();
      await swipe(...(await dragPoints(game, 'column1', 0, 'cell2')));
      expect(codes(game.state.piles.cell2)).to.equal('JD');
      expect(getComputedStyle(game.find('.cards')).touchAction).to.equal('auto');
    });
  }
});

describe('Klondike and Spider', () => {
  it('draws face-down cards alike, whatever they are', async () => {
    const markup = (game) =>
      game
        .findAll('.card:not(:has(.face))')
        .map((node) => node.outerHTML)
        .join();
    const [first, second] = [await open({ seed: 'one' }), await open({ seed: 'two' })];
    // The second game can bring a scroll bar, for which the first is laid out again.
    const lastLeft = (game) => game.findAll('.card').at(-1).style.left;
    await until(() => lastLeft(first) === lastLeft(second));
    expect(first.findAll('.face')).to.have.length(7);
    expect(markup(first)).to.contain('face-down card').and.equal(markup(second));
  });

  it('draws from the stock with a flight, and keeps the chosen rules', async () => {
    const game = await open({ seed: 'one' });
    await chooseFromMenu(game, 'settings');
    const select = await until(() => game.find('dialog select'));
    select.selectedIndex = 1;
    select.dispatchEvent(new Event('change'));
    await until(() => game.record.config.draw === 3);
    await press('Escape');
    await tapOn(game, 'stock');
    await until(() => spoken(game).startsWith('Waste:'));
    expect(game.state.piles.waste).to.have.length(3);
    game.play({ type: 'draw' });
    await game.updateComplete;
    expect(nodeAt(game, 'waste').getAnimations()).not.to.be.empty;
    const later = await revisit(game);
    await later.newGame();
    expect(later.state.config.draw).to.equal(3);
  });

  it('finishes by itself once all cards lie open', async () => {
    let record;
    for (let seed = 0; record?.moves.at(-1).type !== 'finish'; seed++) {
      ({ record } = followHints(klondike, { draw: 3 }, `seed ${seed}`));
    }
    const game = await open({ seed: record.seed, draw: '3' });
    for (const step of record.moves.slice(0, -1)) game.play(step);
    await until(() => game.find('.ending'));
    expect(verify(game.record).outcome).to.equal('won');
  });
});

describe('Hearts', () => {
  it('passes by taps, hides the other hands, and lets the computer play', async () => {
    const game = await open({ game: 'hearts', seed: 'one' });
    for (const position of [13, 8, 3]) await tapOn(game, 'south', position);
    await clickOn(game, '[data-move=pass]');
    expect([
      game.findAll('.highlighted').length,
      game.find('[data-pile=west] .face'),
    ]).to.deep.equal([3, null]);
    await until(() => statusOf(game) === 'Your turn.');
    await atRest(game);
    const playable = game.findAll('[data-pile=south] [role=option]:not([aria-disabled=true])');
    expect(playable).to.have.length(game.legalMoves().length);
    await click(game.find('.dimmed'), { x: 0.1 });
    expect(statusOf(game)).to.match(/follow suit|first trick/);
    await expectAccessible(game);
    await tapOn(game, 'south', game.legalMoves()[0].position);
    await until(() => / takes? the trick/.test(spoken(game)));
  });

  it('keeps the cursor on cards that may be played, names it at a turn, and reads the whole hand', async () => {
    const game = await open({ game: 'hearts', seed: 'one' });
    const atCursor = () =>
      game.find(`#${game.find('.cards').getAttribute('aria-activedescendant')}`);
    for (const position of [13, 8, 3]) await tapOn(game, 'south', position);
    game.find('.cards').focus();
    await press('p');
    await until(() => spoken(game).includes('Your turn.'));
    const hand = game.findAll('[data-pile=south] [role=option]');
    const playable = hand.filter((card) => !card.matches('.dimmed'));
    expect(playable.length).to.be.within(1, hand.length - 1);
    expect(spoken(game)).to.match(/Your turn\. Cursor on \w+ of clubs\./);
    const visited = new Set();
    for (let step = 0; step < hand.length; step++) {
      if (hand.includes(atCursor())) visited.add(atCursor());
      await press('ArrowLeft');
    }
    expect([visited.size, playable.every((card) => visited.has(card))]).to.deep.equal([
      playable.length,
      true,
    ]);
    while (!hand.includes(atCursor())) await press('ArrowLeft');
    await press('i');
    await until(() => spoken(game).includes('Your hand: '));
    expect(spoken(game).split('Your hand: ').at(-1).match(/ of /g)).to.have.length(hand.length);
  });
});

describe('A host’s game', () => {
  it('is the tutorial’s Golf, also if it is registered late', async () => {
    const code = tutorialCode(await (await fetch('/docs/cards-tutorial.md')).text());
    const { golf } = await import(
      URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
    );
    const game = await open({ game: 'Golf', seed: 'one' });
    expect([game.record.game, game.heard('game-error')[0].code]).to.deep.equal([
      'klondike',
      'bad-attribute',
    ]);
    customElements.get('card-table').registerGame(golf);
    await game.ready;
    while (game.legalMoves()[0].type === 'draw') await tapOn(game, 'stock');
    await dragMove(game, game.legalMoves()[0]);
    const later = await revisit(game);
    expect([later.score, later.undo(), later.score]).to.deep.equal([1, true, 0]);
    for (let moves; (moves = later.legalMoves()).length;) later.play(moves[0]);
    await until(() => later.find('.ending'));
    expect(verify(later.record, [defineCardGame(golf)]).score).to.equal(later.score);
  });

  it('says what its definition lacks', async () => {
    customElements.get('card-table').registerGame({ name: 'broken' });
    const game = await open({ game: 'broken' });
    expect(game.heard('game-error')[0].message).to.equal(
      'The game "broken" needs the function deal.',
    );
  });
});
