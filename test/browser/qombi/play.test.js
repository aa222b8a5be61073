import { expect } from 'chai';
import '../../../src/qombi/qombi-game.ts';
import { bestOrder, tricksOn } from '../../../src/qombi/rules/best-order.ts';
import { verify } from '../../../src/verify.ts';
import { gamesCounted } from '../../support/database.js';
import {
  chooseFromMenu,
  clickInDialog,
  clickOn,
  expectAccessible,
  mount,
  revisit,
  until,
} from '../../support/games.js';
import { click, input, pointIn, press } from '../../support/input.js';
import { withoutMotion } from '../../support/motion.js';

/** Its first table holds four tricks that share no card. */
const CLEARABLE = 's4386';

const open = (attributes) => mount('qombi-game', { seed: CLEARABLE, ...attributes });
const deckLabel = (game) => game.find('.deck').textContent.replace(/\s+/g, ' ').trim();
const status = (game) => game.find('.status').textContent.trim();
const bestTrick = ({ state }) =>
  bestOrder(tricksOn(state.table), state.trickNumber).tricks[0]?.places;
const falseTrick = (game) => game.legalMoves().findLast(({ type }) => type === 'take').places;
const clickAll = (...nodes) => input(...nodes.map((node) => ['mouse', 'click', ...pointIn(node)]));
const select = (game, places) => clickAll(...places.map((place) => game.findAll('.place')[place]));

function keysToSelect(game, places) {
  let cursor = game.findAll('.place').indexOf(game.shadowRoot.activeElement);
  return places.flatMap((place) => {
    const steps = (place - cursor + 12) % 12;
    cursor = place;
    return [...Array(steps >> 2).fill('ArrowDown'), ...Array(steps % 4).fill('ArrowRight'), ' '];
  });
}

const HANDS = {
  keyboard: {
    take: (game, places) => press(...keysToSelect(game, places), 'Enter'),
    deck: (game, places) => press(...keysToSelect(game, places), 'd'),
  },
  pointer: {
    take: (game, places) => select(game, [...places, places[2]]),
    deck: (game, places) => select(game, places).then(() => click(game.find('.deck'))),
  },
};

describe('Qombi', () => {
  for (const [name, hand] of Object.entries(HANDS)) {
    it(`is played to its end by ${name} alone, with a super bonus`, async () => {
      withoutMotion();
      const game = await open();
      game.find('[data-focus]').focus();
      const labels = [];
      while (game.state.outcome === 'playing') {
        const [trick, { table, deck }] = [bestTrick(game), game.state];
        if (trick) {
          await hand.take(game, trick);
        } else {
          labels.push(deckLabel(game));
          await hand.deck(game, table.includes(null) ? [] : [0, 1, 2].slice(0, deck.length));
        }
      }
      const [{ score, outcome, record }] = game.heard('game-end');
      expect([labels[0], labels.at(-1)]).to.deep.equal([
        'Super bonus free 69 cards',
        'Finish free 0 cards',
      ]);
      expect([outcome, verify(record).score]).to.deep.equal(['finished', score]);
      expect(game.heard('game-score').map(({ reason }) => reason)).not.to.contain('false-trick');
    }).timeout(180_000);
  }

  it('offers no new layout in the daily game', async () => {
    const game = await mount('qombi-game', { daily: '' });
    expect(deckLabel(game)).to.match(/^Select cards to exchange/);
    await clickOn(game, '.deck');
    expect(game.record.moves).to.deep.equal([]);
  });

  it('says what the deck will do and cost, and gives both hints', async () => {
    const game = await open();
    expect(deckLabel(game)).to.equal('New layout free 69 cards');
    await clickOn(game, '[data-action=hint]');
    expect([game.score, game.find('.peek').ariaLabel]).to.match(
      /^99,Next card: (one|two|three) \w+ \w+ \w+$/,
    );
    const trick = bestTrick(game);
    await select(game, trick);
    expect(deckLabel(game)).to.equal('Exchange −9 69 cards');
    await press('h');
    expect([game.score, status(game)]).to.match(/^99,This trick would score (\d) × 1 = \1\.$/);
    await clickOn(game, '[data-action=take]');
    expect(deckLabel(game)).to.equal('Refill −3 69 cards');
    await until(() => game.find('.ledger p')?.textContent.startsWith('Trick'));
  });

  it('takes at the third card with auto-commit, and is lost without points', async () => {
    const game = await open({ 'auto-commit': '' });
    while (game.score > 3) game.play({ type: 'peek' });
    await select(game, falseTrick(game));
    await until(() => game.find('.ending h2')?.textContent === 'Out of points');
  });

  it('hides the cards of a timed game until it starts and while paused, and ends it at 100 minutes', async () => {
    const game = await open();
    await clickOn(game, '.timer');
    await until(() => game.state.timed);
    const names = () => new Set(game.findAll('.place').map(({ ariaLabel }) => ariaLabel));
    expect([game.score, names(), deckLabel(game)]).to.deep.equal([
      120,
      new Set(['face down']),
      'Start 69 cards',
    ]);
    await clickOn(game, '.deck');
    await until(() => game.state.seconds >= 1);
    expect(names().size).to.equal(12);
    await clickOn(game, '.timer');
    expect([names().size, game.find('.face')]).to.deep.equal([1, null]);
    const later = await revisit(game);
    expect(later.paused).to.equal(true);
    later.resume();
    later.play({ type: 'tick', count: 5999 - later.state.seconds });
    await until(() => later.find('.ending h2')?.textContent === 'Out of time');
  });

  it('counts giving up as a loss, but not a new layout', async () => {
    const game = await open();
    game.play({ type: 'new-layout' });
    await game.newGame();
    game.play({ type: 'peek' });
    await clickOn(game, '[data-action=new-game]');
    await clickInDialog(game, 'Leave it');
    await until(() => game.score === 100);
    expect([
      game.heard('game-end').map(({ outcome }) => outcome),
      await gamesCounted(game),
    ]).to.deep.equal([['lost'], 1]);
  });

  it("names cards by the host's palette and symbols", async () => {
    const game = await open({ palette: 'gold #b8860b, navy #123456, Rust #a43' });
    game.symbols = ['star', 'moon', 'sun'].map((name) => ({
      name,
      plural: `${name}s`,
      path: 'M0 0h44v88z',
    }));
    await game.updateComplete;
    for (const { ariaLabel } of game.findAll('.place')) {
      expect(ariaLabel).to.match(
        /^(one|two|three) (full|shaded|empty) (gold|navy|Rust) (star|moon|sun)s?$/,
      );
    }
    expect(game.find('.face path').getAttribute('d')).to.equal('M0 0h44v88z');
  });

  it('advises with learn, and counts no such game', async () => {
    const game = await open({ learn: '' });
    const { points } = bestOrder(tricksOn(game.state.table), 1);
    await clickOn(game, '[data-action=best-order]');
    expect(status(game)).to.equal(`Take the 4 marked tricks in order, for ${points} points.`);
    await press('c');
    expect(status(game)).to.equal(
      `There are ${tricksOn(game.state.table).length} tricks on the table.`,
    );
    await select(game, falseTrick(game));
    await press('Enter');
    await until(() => status(game).startsWith('No trick, because of: '));
    while (game.find('[data-advice]')) {
      await clickAll(...game.findAll('[data-advice="1"]'), game.find('[data-action=take]'));
    }
    expect(game.score).to.equal(97 + points);
    await game.newGame();
    expect(await gamesCounted(game)).to.equal(0);
  });

  it('has a tutorial in which one card in each step is right', async () => {
    const game = await open();
    await chooseFromMenu(game, 'tutorial');
    for (const label of ['Next', 'Next', 'Next', 'Play']) {
      const choices = await until(
        () => game.find('.example button') && game.findAll('.example button'),
      );
      await expectAccessible(game);
      const right = [];
      for (const choice of choices) {
        await click(choice);
        if (game.find('dialog [role=status]').textContent.startsWith('Right')) right.push(choice);
      }
      expect(right).to.have.length(1);
      await click(right[0]);
      await clickInDialog(game, label);
    }
    expect(game.find('dialog')).to.equal(null);
  });
});
