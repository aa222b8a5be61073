import { expect } from 'chai';
import 'parlour-elements/qombi-game';
import { bestOrder, tricksOn } from '../../../src/qombi/rules/best-order.ts';
import { featuresWith } from '../../../src/qombi/rules/cards.ts';
import { verify } from '../../../src/verify.ts';
import { gamesCounted } from '../../support/database.js';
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
import { calm, click, clickTwice, input, pointIn, press } from '../../support/input.js';
import { withoutMotion } from '../../support/motion.js';

/** Its first table holds four tricks that share no card. */
const CLEARABLE = 's4386';

const open = (attributes) => mount('qombi-game', { seed: CLEARABLE, ...attributes });
const deckLabel = (game) => game.find('.deck').textContent.replace(/\s+/g, ' ').trim();
const status = (game) => game.find('.status').textContent.trim();
const bestTrick = ({ state }) =>
  bestOrder(tricksOn(state.table), state.trickNumber).tricks[0]?.places;
const falseTrick = (game) => game.legalMoves().findLast(({ type }) => type === 'take').places;
const isFalseByShape = ({ state }, places) =>
  featuresWith(
    2,
    places.map((place) => state.table[place]),
  )[0] === 'shape';
const clickAll = (...nodes) => input(...nodes.map((node) => ['mouse', 'click', ...pointIn(node)]));
const select = (game, places) => clickAll(...places.map((place) => game.findAll('.place')[place]));

/** The cursor skips gaps. */
function keysToSelect(game, places) {
  const { table } = game.state;
  let cursor = game.findAll('.place').indexOf(game.shadowRoot.activeElement);
  return places.flatMap((place) => {
    const keys = [];
    while (cursor !== place) {
      cursor = (cursor + 1) % 12;
      if (table[cursor] !== null) keys.push('ArrowRight');
    }
    return [...keys, ' '];
  });
}

const HANDS = {
  keyboard: {
    take: (game, places) => press(...keysToSelect(game, places), 'Enter'),
    deck: (game, places) => calm().then(() => press(...keysToSelect(game, places), 'd')),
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
    await clickInDialog(game, 'Peek −1');
    await until(() => game.find('.peek'));
    await calm();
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

  it('explains Peek and New layout once, and charges once for one card', async () => {
    const game = await open();
    await clickOn(game, '.deck');
    await until(() =>
      game.find('dialog[open]')?.textContent.includes('only before your first move'),
    );
    await clickInDialog(game, 'New layout');
    await until(() => game.record.moves.length === 1);
    await clickOn(game, '[data-action=hint]');
    await until(() => game.find('dialog[open]')?.textContent.includes('for 1 point'));
    await clickInDialog(game, 'Peek −1');
    await until(() => game.find('.peek'));
    await clickOn(game, '[data-action=hint]');
    expect([game.score, status(game)]).to.match(/^99,Next card: /);
    await game.newGame();
    const later = await revisit(game);
    await clickOn(later, '[data-action=hint]');
    expect([later.score, later.find('dialog')]).to.deep.equal([99, null]);
  });

  it('offers the tutorial on the table until it is taken, dismissed or outgrown', async () => {
    const game = await open();
    await clickOn(game, '.welcome [data-action=learn]');
    await until(() => game.find('dialog[open] .example'));
    await press('Escape');
    await until(() => !game.find('.welcome'));
    expect((await revisit(game)).find('.welcome')).to.equal(null);
    const other = await open();
    expect(other.find('.welcome')).not.to.equal(null);
    other.play({ type: 'peek' });
    await other.newGame();
    expect((await revisit(other)).find('.welcome')).to.equal(null);
  });

  it('shows on the cards which feature broke a trick', async () => {
    const game = await open();
    const places = falseTrick(game);
    await select(game, [...places, places[2]]);
    await until(() => game.find('.note'));
    const [, feature] = /^No trick, because of: (\w+)/.exec(status(game));
    const [odd, ...alike] = ['odd', 'alike'].flatMap((kind) =>
      game.findAll(`[data-note=${kind}]`).map(({ textContent }) => textContent),
    );
    expect(odd).to.match(new RegExp(`^${feature}: `));
    expect(alike).to.deep.equal([alike[0], alike[0]]).and.not.to.contain(odd);
    await expectAccessible(game);
  });

  for (const lang of ['en', 'de', 'es', 'fr', 'ja']) {
    it(`cuts off no label of a false trick at 320 px, in ${lang}`, async () => {
      const game = await open({ lang, style: 'width:320px' });
      await until(() => game.find('.frame').lang === lang);
      const takes = game.legalMoves().filter(({ type }) => type === 'take');
      const { places } = takes.findLast(({ places }) => isFalseByShape(game, places));
      game.play({ type: 'take', places });
      await until(() => game.find('.note'));
      const isCut = (note) =>
        note.scrollWidth > note.clientWidth || note.offsetWidth > 1.1 * note.parentNode.offsetWidth;
      expect(game.findAll('.note').map(isCut)).to.deep.equal([false, false, false]);
    });
  }

  it('helps a stuck player once for a table, and says the way on where there is no trick', async () => {
    const game = await open();
    await clickOn(game, '[data-action=clue]');
    await agreeToHelp(game);
    await press('t');
    const marked = game.findAll('.place').indexOf(game.find('[data-note=clue]').parentNode);
    expect([game.score, bestTrick(game).includes(marked)]).to.deep.equal([98, true]);
    while (tricksOn(game.state.table).length)
      game.play({ type: 'take', places: tricksOn(game.state.table).at(-1).places });
    await press('t');
    await until(() => status(game) === 'There is no trick. Press the deck to refill.');
  });

  it('asks before finishing with a trick left, and never takes a second tap for that', async () => {
    withoutMotion();
    const game = await open();
    while (game.state.deck.length > 3 || !bestTrick(game)) {
      const places = bestTrick(game);
      game.play(places ? { type: 'take', places } : { type: 'exchange', places: [0] });
      if (places) game.play({ type: 'refill' });
    }
    game.play({ type: 'take', places: bestTrick(game) });
    await atRest(game);
    await clickTwice(game.find('.deck'));
    expect([game.record.moves.at(-1).type, game.find('dialog')]).to.deep.equal(['refill', null]);
    expect(bestTrick(game), 'a trick is left').to.exist;
    await clickOn(game, '.deck');
    await clickInDialog(game, 'Cancel');
    expect(game.state.outcome).to.equal('playing');
    await clickOn(game, '.deck');
    await clickInDialog(game, 'Finish');
    await until(() => game.state.outcome === 'finished');
  });

  it('says why the timer or a button does nothing', async () => {
    const game = await mount('qombi-game', { daily: '' });
    await clickOn(game, '.timer');
    expect([game.paused, status(game)]).to.match(/^false,Everyone plays this game alike/);
    await clickOn(game, '[data-action=take]');
    await until(() => spoken(game) === 'Select three cards first.');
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

  it('advises with learn, and counts such a game as played', async () => {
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
    expect(await gamesCounted(game)).to.equal(1);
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
