import { expect } from 'chai';
import 'parlour-elements/card-table';
import { game as spiderGame } from '../../../src/cards/games/spider.ts';
import { WINNABLE } from '../../../src/cards/rules/deals/klondike.ts';
import { dealsIn } from '../../../src/cards/rules/deals/winnable.ts';
import { klondike, spider } from '../../../src/cards/rules/index.ts';
import { analyseKlondike } from '../../../src/cards/solver/index.ts';
import { dailyGame } from '../../../src/daily/daily-game.ts';
import { cursorLabel, nodeAt, statusOf, tapOn } from '../../support/cards/handling.js';
import { illegibleCards } from '../../support/cards/legibility.js';
import { followHints } from '../../support/cards/players.js';
import { gamesCounted } from '../../support/database.js';
import {
  agreeToHelp,
  atRest,
  chooseFromMenu,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  sleep,
  until,
} from '../../support/games.js';
import { calm, click, input, isChromium, pointIn, press } from '../../support/input.js';
import { withoutMotion } from '../../support/motion.js';

const open = (attributes) => mount('card-table', attributes);
const DRAW = { type: 'draw' };
const SIZES = [
  [320, 568],
  [360, 640],
  [640, 320],
  [844, 390],
  [1000, 640],
  [1400, 900],
];

const readout = (game, label) =>
  game
    .findAll('.readout')
    .find((node) => node.firstElementChild.textContent === label)
    ?.querySelector('b').textContent;

async function flipSetting(game, label) {
  await chooseFromMenu(game, 'settings');
  const field = await until(() =>
    game.findAll('dialog .field').find(({ textContent }) => textContent.includes(label)),
  );
  await atRest(game);
  await click(field.querySelector('input'));
  await press('Escape');
  await until(() => !game.find('dialog'));
}

async function resize(game, [width, height]) {
  game.style.cssText = `width:${width}px;height:${height}px`;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  await atRest(game);
}

describe('Rank and suit are in sight', () => {
  beforeEach(() => withoutMotion());

  async function expectLegible(game, least = 7) {
    game.pause();
    for (const size of SIZES) {
      await resize(game, size);
      expect(illegibleCards(game, least), `${size}`).to.deep.equal([]);
    }
    game.resume();
  }

  it('through a game of Spider that follows the hints', async () => {
    const game = await open({ game: 'spider', suits: '2', seed: 'q36' });
    for (const step of followHints(spider, { suits: 2 }, 'q36').record.moves) {
      game.play(step);
      if (step.type === 'draw') await expectLegible(game);
    }
  });

  it('in a column of 25, to whose foot the keys scroll', async () => {
    const deal = (table) => {
      spiderGame.deal(table);
      table.dealCards('stock', 'column1', 24, true);
    };
    customElements.get('card-table').registerGame({ ...spiderGame, name: 'long', deal });
    const game = await open({ game: 'long' });
    await expectLegible(game);
    await resize(game, [1000, 640]);
    expect(game.find('.room').scrollHeight).to.equal(game.find('.room').clientHeight);
    await resize(game, [640, 320]);
    game.find('.cards').focus();
    await press('ArrowRight');
    const { bottom } = nodeAt(game, 'column1').getBoundingClientRect();
    expect(bottom).to.be.at.most(game.find('.room').getBoundingClientRect().bottom);
    await expectAccessible(game);
  });

  for (const [name, steps] of [
    ['klondike', 60],
    ['freecell', 12],
    ['pyramid', 9],
    ['tripeaks', 20],
    ['hearts', 7],
    ['hearts', 69],
  ]) {
    it(`after ${steps} moves of ${name}`, async () => {
      const game = await open({ game: name, seed: 'legible', draw: '3' });
      for (let step = 0, moves; step < steps && (moves = game.legalMoves()).length; step++) {
        game.play(moves[name === 'klondike' ? step % moves.length : 0]);
      }
      await expectLegible(game);
    });
  }
});

describe('The table', () => {
  const realNow = Date.now;
  afterEach(() => (Date.now = realNow));

  for (const device of isChromium ? ['mouse', 'touchscreen'] : ['mouse']) {
    it(`takes a tap of the ${device} that slides, once`, async () => {
      const game = await open({ game: 'freecell', deal: '617' });
      await atRest(game);
      const [x, y] = pointIn(nodeAt(game, 'column4'));
      await (device === 'mouse'
        ? input(
            [device, 'move', x, y],
            [device, 'down'],
            [device, 'move', x + 7, y],
            [device, 'up'],
          )
        : input(
            [device, 'touchStart', x, y],
            [device, 'touchMove', x + 13, y],
            [device, 'touchEnd'],
          ));
      await calm();
      expect(game.record.moves.map(({ to }) => to)).to.deep.equal(['cell1']);
    });
  }

  it('has a clock that runs from the first move and can be hidden, and redoes a move', async () => {
    const game = await open({ seed: 'one' });
    expect(readout(game, 'Time')).to.equal('0:00');
    await tapOn(game, 'stock');
    await until(() => readout(game, 'Time') !== '0:00');
    await press('u', 'r');
    expect(game.record.moves).to.deep.equal([DRAW]);
    await flipSetting(game, 'clock');
    expect(readout(game, 'Time')).to.equal(undefined);
  });

  it('mirrors itself for the left hand, arrows included', async () => {
    const game = await open({ seed: 'one' });
    await flipSetting(game, 'Left-handed');
    const [stock, waste] = ['stock', 'waste'].map((pile) => pointIn(nodeAt(game, pile))[0]);
    expect(stock).to.be.above(waste);
    game.find('.cards').focus();
    await press('ArrowLeft');
    expect(cursorLabel(game)).to.equal('Waste, empty');
  });

  it('draws a move without the frame, and the frame when a button changes', async () => {
    const game = await open();
    let frames = 0;
    // Only the toolbar asks for this.
    Object.defineProperty(game, 'controls', { get: () => (frames++, 'full') });
    const framesFor = async (...keys) => {
      frames = 0;
      await press(...keys);
      await game.updateComplete;
      return [frames > 0, game.findAll('[data-pile=waste] .card').length > 0];
    };
    game.find('[data-focus]').focus();
    expect(await framesFor('d')).to.deep.equal([true, true]);
    const waste = game.find('[data-pile=waste]').innerHTML;
    expect(await framesFor('d', 'd')).to.deep.equal([false, true]);
    expect(game.find('[data-pile=waste]').innerHTML).not.to.equal(waste);
    await framesFor('u');
    expect(game.find('[data-action=redo]').ariaDisabled).to.equal('false');
  });

  it('keeps FreeCell’s deal and game when its switch is flipped', async () => {
    const game = await open({ game: 'freecell' });
    const { deal } = game.state.data;
    await flipSetting(game, 'safe cards');
    expect([game.state.data.deal, game.record.config.automatic]).to.deep.equal([deal, false]);
    game.play(game.legalMoves()[0]);
    const { piles } = game.state;
    await flipSetting(game, 'safe cards');
    expect([game.state.piles, game.state.config.automatic, game.heard('game-end')]).to.deep.equal([
      piles,
      true,
      [],
    ]);
  });

  it('deals games that can be won, unless the player wants any or the host has a seed', async () => {
    const [game, listed] = [await open(), dealsIn(WINNABLE['standard-1'])];
    expect(listed).to.include(game.record.config.deal);
    await flipSetting(game, 'can be won');
    const deals = [];
    while (deals.length < 3) deals.push((await game.newGame(), game.record.config.deal));
    expect(listed).not.to.include.members(deals);
    expect((await open({ seed: 'one' })).record.config).to.deep.equal({});
  });

  it('counts Vegas’ passes, says why drawing stops, and ends that daily without costing the streak', async () => {
    Date.now = () => Date.parse('2027-01-05T12:00:00Z');
    const game = await open({ daily: 'UTC', draw: '3', scoring: 'vegas' });
    const options = { draw: 3, scoring: 'vegas' };
    expect(game.record.config).to.deep.equal(
      (await dailyGame('klondike', { day: '2027-01-05', options })).config,
    );
    expect(readout(game, 'Passes left')).to.equal('2');
    while (game.legalMoves().at(-1)?.type === 'draw') game.play(DRAW);
    game.find('.cards').focus();
    await press('d');
    expect([readout(game, 'Passes left'), statusOf(game)]).to.deep.equal([
      '0',
      'Vegas rules allow no further pass through the stock.',
    ]);
    await chooseFromMenu(game, 'end-game');
    expect(game.heard('game-end')[0]).to.include({ outcome: 'finished', streak: 1, stars: 1 });
  });

  it('says when no useful move is left', async () => {
    const game = await open({ game: 'tripeaks', seed: 'one' });
    for (let moves; (moves = game.legalMoves()).length;) game.play(moves.at(-1));
    await until(() => statusOf(game).startsWith('No useful move is left.'));
  });

  it('counts a game with a hint as helped, through undo and to the end, where the cards leap', async () => {
    const game = await open({ deal: '1', draw: '3' });
    game.play(DRAW);
    await clickOn(game, '[data-action=hint]');
    await agreeToHelp(game);
    await until(() => /^Hint: /.test(statusOf(game)));
    expect([game.undo(), game.state.helped, game.state.moves]).to.deep.equal([true, true, 0]);
    for (const step of analyseKlondike(game.state).moves) game.play(step);
    expect(klondike.outcome(game.state)).to.equal('won');
    await until(() => game.find('.leaping'));
    await until(() => game.find('.ending')?.textContent.includes('Played with help'));
    expect([game.heard('game-end')[0].stars, await gamesCounted(game)]).to.deep.equal([1, 1]);
    await game.newGame();
    await sleep(200);
    expect(game.find('.leaping')).to.equal(null);
  });

  it('changes game from the menu and remembers it, unless the host has named one', async () => {
    const game = await open();
    game.play(DRAW);
    const choose = async (table, name) => {
      await clickOn(table, '[data-action=menu]');
      await clickOn(table, '[data-action=other-game]');
      await clickOn(table, `dialog [data-game=${name}]`);
      await until(() => table.record?.game === name);
    };
    await choose(game, 'pyramid');
    const later = await revisit(game);
    expect(later.record.game).to.equal('pyramid');
    const named = await mount(
      'card-table',
      { 'storage-key': later.storageKey },
      { game: 'klondike' },
    );
    expect(named.record.game).to.equal('klondike');
    await clickOn(named, '[data-action=menu]');
    await until(() => named.find('[data-action=restart]'));
    expect(named.find('[data-action=other-game]')).to.equal(null);
    await press('Escape');
    named.remove();
    await choose(later, 'klondike');
    expect(later.record.moves).to.deep.equal([DRAW]);
  });
});
