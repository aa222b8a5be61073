import { expect } from 'chai';
import 'parlour-elements/card-table';
import { verify } from '../../../src/verify.ts';
import { cursorLabel, nodeAt, statusOf, tapOn } from '../../support/cards/handling.js';
import {
  agreeToHelp,
  chooseFromMenu,
  atRest,
  clickOn,
  expectAccessible,
  mount,
  spoken,
  until,
} from '../../support/games.js';
import { calm, click, press } from '../../support/input.js';
import { withoutMotion } from '../../support/motion.js';
import { playToEnd } from '../../support/playing.js';
import { hearts } from '../../subjects/cards.js';
import { spider } from '../../../src/rules.ts';
import { followHints } from '../../support/cards/players.js';

const open = (attributes) => mount('card-table', attributes);

describe('Hearts with real seats', () => {
  it('keeps the cursor from the other hands, and says why it will not pass', async () => {
    const game = await open({ game: 'hearts' });
    game.find('.cards').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowUp']) {
      await press(key);
      expect(cursorLabel(game)).not.to.equal('face-down card');
    }
    await press('p');
    await until(() => spoken(game) === 'Choose 3 more cards to pass.');
    for (const position of [13, 9, 5, 1]) await tapOn(game, 'south', position);
    expect(statusOf(game)).to.equal('You pass only three cards. Take one back first.');
  });

  it('names the winner', async () => {
    const game = await open({ game: 'hearts', seed: 'winner', players: 'Ada, Bo, Cy' });
    await playToEnd(hearts, game);
    const { totals } = game.state.data;
    const winner = ['You won!', 'Ada wins', 'Bo wins', 'Cy wins'][
      totals.indexOf(Math.min(...totals))
    ];
    expect((await until(() => game.find('.ending'))).textContent).to.contain(winner);
  });

  it('has experts that think in a worker and move like anybody, and shows the last trick and the sheet', async () => {
    const game = await open({ game: 'hearts', opponents: 'expert', players: 'Ada, <b>Bo</b>, Cy' });
    for (let step = 0; step < 4; step++) game.play(game.legalMoves()[0]);
    await until(() => statusOf(game) === 'Your turn.');
    expect(game.record.moves.filter(({ to }) => to?.endsWith('-passing'))).to.have.length(9);
    expect(game.record.moves.map(({ type }) => type)).not.to.include('continue');
    while (game.state.data.plays.length < 5) game.play(game.legalMoves()[0]);
    await clickOn(game, '[data-action=last-trick]');
    await until(() => game.find('dialog figure'));
    expect(game.findAll('figcaption').map(({ textContent }) => textContent)).to.have.members([
      'You',
      'Ada',
      '<b>Bo</b>',
      'Cy',
    ]);
    await expectAccessible(game);
    await press('Escape');
    for (let moves; (moves = game.legalMoves()).length;)
      game.play(moves.findLast(({ from }) => from !== 'passing'));
    const { totals, hand } = game.state.data;
    const title = ['You won!', 'Ada wins', '<b>Bo</b> wins', 'Cy wins'][
      totals.indexOf(Math.min(...totals))
    ];
    await until(() => game.find('#ending-title')?.textContent === title);
    await clickOn(game, '[data-action=score-sheet]');
    await until(() => game.findAll('dialog tbody tr').length === hand + 2);
    await expectAccessible(game);
    expect(verify(game.record).score).to.equal(totals[0]);
  });
});

describe('Pyramid and TriPeaks', () => {
  beforeEach(() => withoutMotion());

  for (const name of ['pyramid', 'tripeaks']) {
    it(`${name} is won by tapping what the hints show`, async function () {
      this.timeout(90_000);
      const game = await open({ game: name, deal: '1' });
      await expectAccessible(game);
      await tapOn(game, 'place1');
      expect(statusOf(game)).to.equal('Another card still lies on that one.');
      while (!game.heard('game-end').length) {
        await press('h');
        if (!game.state.helped) await agreeToHelp(game);
        const target = await until(() => game.find('.target'));
        expect(statusOf(game)).not.to.match(/to Row/);
        const [card, { moves }] = [game.find('.highlighted'), game.state];
        if (card) await click(card);
        if (game.state.moves === moves) await click(target);
        if (game.state.moves === moves) await calm();
      }
      expect(verify(game.record).outcome).to.equal('won');
    });
  }
});

describe('Memory', () => {
  it('keeps the chosen number of pairs for the next game', async () => {
    const game = await open({ game: 'memory' });
    await chooseFromMenu(game, 'settings');
    const field = await until(() => game.find('dialog input[type=number]'));
    await click(field);
    await press('End', 'Backspace', '2', '6', 'Enter');
    await until(() => game.findAll('.card').length === 52);
    const { seed } = game.record;
    await clickOn(game, '.toolbar [data-action=new-game]');
    await until(() => game.record.seed !== seed);
    expect(game.record.config.pairs).to.equal(26);
  });

  const placeOf = (game, id) =>
    Object.keys(game.state.piles).find((name) => game.state.piles[name][0].id === id);
  const image = (name) => Object.assign(new Image(), { src: `/${name}.png`, alt: name });

  it('takes its pairs from images, also late ones, and shows none that lies face down', async () => {
    const game = await open({ game: 'memory', pictures: '/ant.png An ant |' });
    expect(game.findAll('.card')).to.have.length(16);
    game.append(
      image('cat'),
      image('dog'),
      image('cat'),
      Object.assign(image('logo'), { slot: 'end' }),
    );
    await until(() => game.findAll('.card').length === 6);
    expect(game.shadowRoot.innerHTML).not.to.match(/\.png|"cat"|"dog"/);
    for (const id of [1, 3]) await tapOn(game, placeOf(game, id));
    expect(game.findAll('.card img')).to.have.length(2);
    await until(() => !game.find('.card img'));
    for (const id of [1, 2, 3, 4, 5, 6]) await tapOn(game, placeOf(game, id));
    expect(
      game
        .findAll('.card')
        .map(({ ariaLabel }) => ariaLabel)
        .sort(),
    ).to.deep.equal(['An ant', 'An ant', 'cat', 'cat', 'dog', 'dog']);
    expect(game.heard('game-end')[0]).to.include({ outcome: 'won', stars: 3 });
  });

  it('is played by keys on its grid, and tells what is turned up', async () => {
    const game = await open({ game: 'memory', pairs: '6' });
    game.find('.cards').focus();
    await press('ArrowDown', 'ArrowRight', 'Enter');
    await until(() => spoken(game).startsWith('Turned up in Row 2, card 2:'));
    await press('Enter');
    expect(statusOf(game)).to.equal('That card lies face up already.');
    await expectAccessible(game);
  });
});

describe('A host’s definition', () => {
  const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
  const definition = (name) => ({
    name,
    texts: { title: 'Wild', goal: 'Name a suit.', suit: 'Suit', 'suit-clubs': 'Call clubs' },
    deal: (table) =>
      table.setPile('cat', [{ id: 1, rank: 1, suit: 'hearts', faceUp: true, label: 'Cat' }]),
    moves: () => SUITS.map((suit) => ({ type: 'suit', suit })),
    score: () => 0,
    outcome: () => 'playing',
    layout: () => ({ columns: 3, rows: 3, piles: [{ name: 'cat', x: 1, y: 0 }] }),
  });

  it('gets named buttons that fit for a move with a choice, and its own names for cards', async () => {
    customElements.get('card-table').registerGame(definition('wild'));
    const game = await open({ game: 'wild', style: 'width:320px' });
    await atRest(game);
    const buttons = game.findAll('[data-move]');
    expect(buttons.map(({ textContent }) => textContent.trim())).to.deep.equal([
      'Call clubs',
      'Suit: diamonds',
      'Suit: hearts',
      'Suit: spades',
    ]);
    const { left, right } = game.find('.felt').getBoundingClientRect();
    for (const box of buttons.map((button) => button.getBoundingClientRect()))
      expect(box.left >= left && box.right <= right).to.equal(true);
    await click(buttons[2]);
    expect([game.record.moves, nodeAt(game, 'cat').ariaLabel]).to.deep.equal([
      [{ type: 'suit', suit: 'hearts' }],
      'Cat',
    ]);
  });

  it('plays the move of the pile that is tapped, where twelve have the same', async () => {
    const names = Array.from({ length: 12 }, (_, index) => `pile${index + 1}`);
    const place = (name, index) => ({ name, x: index % 4, y: 1.5 * (index >> 2), tap: 'flip' });
    customElements.get('card-table').registerGame({
      ...definition('twelve'),
      deal: (table) =>
        names.forEach((name, index) =>
          table.setPile(name, [{ id: index + 1, rank: index + 1, suit: 'clubs', faceUp: false }]),
        ),
      moves: () => names.map((from) => ({ type: 'flip', from })),
      layout: () => ({ columns: 4, rows: 4.5, piles: names.map(place) }),
    });
    const game = await open({ game: 'twelve' });
    await tapOn(game, 'pile7');
    expect(game.record.moves).to.deep.equal([{ type: 'flip', from: 'pile7' }]);
  });

  it('is refused the name of a built-in game', async () => {
    const register = () => customElements.get('card-table').registerGame(definition('pyramid'));
    expect(register).to.throw("one of Parlour's own games");
    expect((await open({ game: 'pyramid' })).find('.title').textContent).to.equal('Pyramid');
  });
});

describe('what the cards show', () => {
  beforeEach(() => withoutMotion());

  it('dims the discards of Pyramid', async () => {
    const game = await open({ game: 'pyramid', deal: '1' });
    while (!game.state.piles.discards?.length) game.play(game.legalMoves()[0]);
    await atRest(game);
    expect([...nodeAt(game, 'discards').classList]).to.include('dimmed');
  });

  it('marks the cards received in Hearts without a ring over their neighbours', async () => {
    const game = await open({ game: 'hearts', seed: 'a' });
    for (let step = 0; step < 4; step++) game.play(game.legalMoves()[0]);
    const marked = await until(() => game.find('.highlighted'));
    await atRest(game);
    expect(getComputedStyle(marked).boxShadow).not.to.contain('0px 0px 0px 3px');
    expect(getComputedStyle(marked, '::before').borderTopStyle).to.equal('solid');
  });

  it('shows no white margin of the backs in a tight column of Spider', async () => {
    const game = await open({ game: 'spider', style: 'width:640px;height:320px' });
    const { record } = followHints(spider, { suits: 2 }, 'q36');
    await game.load({ ...record, moves: [] });
    for (const move of record.moves) {
      if (game.find('.squeezed')) break;
      game.play(move);
      await game.updateComplete;
    }
    await atRest(game);
    const back = game.find('.squeezed');
    expect(back.firstElementChild.getBoundingClientRect().top).to.be.below(
      back.getBoundingClientRect().top - 1,
    );
  });
});
