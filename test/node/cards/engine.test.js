import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SHUFFLES } from '../../../src/cards/rules/engine/shuffles.ts';
import { DISPLAYS } from '../../../src/cards/rules/engine/types.ts';
import { CardEngine, codeOf, sandbox, scriptedTable } from '../../../src/cards/rules/index.ts';
import { range } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { verify } from '../../../src/verify.ts';
import { recordOf } from '../../support/cards/players.js';
import { codes } from '../../support/cards/positions.js';

/** An engine with a pile of these cards, face up, from the bottom. */
function withPile(names = 'AS 2H 3C') {
  const engine = new CardEngine('test');
  const pile = engine.newPile('Ada', 10, 20);
  for (const name of names.split(' ')) {
    engine.addCard(1, null, null, name);
    engine.moveCard(engine.stock, 0, pile, 0, true);
  }
  return { engine, pile, shown: () => codes(engine.getPile(pile)) };
}

const cardIds = ({ contents }) =>
  Object.values(contents)
    .flat()
    .map(({ id }) => id)
    .sort((first, second) => first - second);

test('a new stock is hidden, the dealer’s, face down and in new-deck order', () => {
  const { engine } = withPile();
  const { owner, hidden, cards } = engine.newStock(2);
  const fromTop = cards.toReversed().map(codeOf);
  assert.deepEqual([owner, hidden, cards.length, engine.piles.length], ['dealer', true, 104, 1]);
  assert.deepEqual(
    [0, 12, 13, 25, 26, 38, 39, 51].map((index) => fromTop[index]),
    'AH KH AC KC KD AD KS AS'.split(' '),
  );
  assert.ok(cards.every(({ faceUp }) => !faceUp));
  assert.deepEqual(engine.newStock(0).cards, []);
});

test('cards are added, scored and found by any spelling of their name', () => {
  const engine = new CardEngine();
  engine.newStock(3);
  const joker = engine.addCard(2, 'back.png', 'front.png', ' Red  Joker ', 50);
  assert.deepEqual(
    [engine.getPile(1).at(-1), joker.frontArt, joker.backArt],
    [joker, 'front.png', 'back.png'],
  );
  assert.equal(engine.setScore('queen of spades', 13), 3);
  assert.equal(engine.pile(engine.stock).score, 89);
  for (const name of ['10h', 'TH', 'ten of hearts', '10 of Hearts', { rank: 10, suit: 'hearts' }]) {
    assert.equal(engine.findCard(3, name).id, 147);
  }
  assert.deepEqual([engine.findCard(1, 'XR'), engine.findCard(0, 'XR')], [undefined, joker]);
  assert.equal(engine.pileOf(joker).owner, 'dealer');
  assert.throws(() => engine.findCard(0, 'joker of hearts'), /names no card/);
});

test('position 0 is the top card, but for turnCard the whole pile', () => {
  const { engine, pile, shown } = withPile();
  engine.hiliteCard(pile, 0, true);
  engine.nudge(pile, 1, 'left');
  engine.turnCard(pile, 0, false);
  engine.turnCard(pile, 2, true);
  const [bottom, , top] = engine.getPile(pile);
  assert.deepEqual([shown(), bottom.nudge, top.highlighted], ['as 2H 3c', 'left', true]);
  engine.nudge(pile, 1, 'off');
  assert.equal(engine.getPile(pile)[0].nudge, undefined);
});

test('moveCard reorders within a pile, and makes a new pile for 0', () => {
  const { engine, pile, shown } = withPile();
  engine.moveCard(pile, 0, pile, 1, false, 'y');
  assert.deepEqual([shown(), engine.getPile(pile)[0].display], ['3C AS 2H', undefined]);
  const made = engine.moveCard(pile, 2, 0, 0, false, 'x-wide');
  assert.deepEqual(
    [shown(), codes(made.cards), made.cards[0].display, made.owner],
    ['3C 2H', 'as', 'x-wide', 'Ada'],
  );
});

test('unhiding does not show a pile, and a hidden one cannot be shown', () => {
  const { engine, pile } = withPile();
  const steps = [
    ['hidePile', true],
    ['showPile', true],
    ['hidePile', false],
    ['showPile', true],
  ];
  const shown = steps.map(([call, on]) => (engine[call](pile, on), engine.pile(pile).shown));
  assert.deepEqual(shown, [false, false, false, true]);
});

test('sorts are stable, and the suit order is a setting', () => {
  const { engine, pile, shown } = withPile('XB KH 2S AH 2C SR');
  const after = (by) => (engine.sortPile(pile, by), shown());
  assert.equal(after('none'), 'XB KH 2S AH 2C SR');
  assert.equal(after('face'), 'AH 2S 2C KH XB SR');
  assert.equal(after('suit'), '2C AH KH 2S XB SR');
  engine.configure({ suitOrder: ['spades', 'hearts', 'diamonds', 'clubs'] });
  assert.equal(after('suit'), '2S AH KH 2C XB SR');
  engine.setScore('AH', 11);
  assert.equal(after('score'), '2S KH 2C XB SR AH');
});

test('savePile takes only a reordering, and results are copies', () => {
  const { engine, pile, shown } = withPile();
  const cards = engine.getPile(pile).reverse();
  cards[0].faceUp = false;
  engine.savePile(pile, cards);
  assert.equal(shown(), '3C 2H AS');
  assert.throws(() => engine.savePile(pile, [cards[0], cards[0], cards[1]]), /each of the 3 cards/);
});

test('places, placeholders and single cards are kept and dumped', () => {
  const { engine, pile } = withPile();
  engine.placePile(pile, -50, 900);
  engine.setPH(pile, 'KH', true);
  engine.showCard(5, 6, engine.findCard(0, '2H'), true);
  assert.deepEqual(engine.pile(pile).placeholder, { rank: 13, suit: 'hearts' });
  assert.deepEqual(engine.state.shownCards, [{ id: 2, x: 5, y: 6 }]);
  assert.match(
    engine.dumpPiles('Now'),
    /^Now\n[^]*owner Ada, at \(-50, 900\)[^]*2\. two of hearts/,
  );
});

test('it holds 16 decks and 1,000 piles, and says so past that', () => {
  const engine = new CardEngine();
  assert.equal(engine.newStock(16).cards.length, 832);
  assert.throws(() => engine.newStock(17), /decks is 17, not a whole number from 0 to 16/);
  for (let count = 1; count < 1000; count++) engine.newPile(1, 0, 0);
  assert.throws(() => engine.newPile(1, 0, 0), /at most 1000 piles/);
  assert.throws(() => engine.moveCard(1, 0, 0), /at most 1000 piles/);
});

test('random calls conserve the cards, and a failed one changes nothing', () => {
  const random = Random.from('calls');
  const engine = new CardEngine('calls');
  const pick = (choices) =>
    (random.below(12) ? choices : [null, -1, 'x', 1.5, {}, NaN]).at(
      random.below(Math.min(choices.length, 6)),
    );
  const [pile, place, on] = [range(6), range(4), [true, false]].map((all) => () => pick(all));
  const calls = [
    () => engine.moveCard(pile(), place(), pile(), place(), on(), pick(DISPLAYS)),
    () => engine.moveCard(1, 0, pile(), 0),
    () => engine.newPile(pick(['Ada', 2]), place(), place(), on(), pick(['AS', null]), on()),
    () => engine.shufflePile(pile(), pick(SHUFFLES)),
    () => engine.sortPile(pile(), pick(['face', 'suit', 'score'])),
    () => engine.turnCard(pile(), place(), on()),
    () => engine.nudge(pile(), place(), pick(['up', 'off'])),
    () => engine.savePile(pile(), engine.getPile(pile()).reverse()),
    () => engine.showCard(place(), place(), pile(), on()),
    () => engine.setScore(pick(['QS']), place()),
  ];
  let [failures, changes] = [0, 0];
  engine.newStock(1);
  engine.subscribe(() => changes++);
  for (let round = 0; round < 900; round++) {
    const before = [JSON.stringify(engine.state), changes];
    try {
      calls[random.below(calls.length)]();
    } catch (error) {
      failures++;
      assert.equal(error.code, 'bad-call', error.stack);
      assert.deepEqual([JSON.stringify(engine.state), changes], before);
    }
    assert.deepEqual(cardIds(engine.state), range(53).slice(1));
  }
  assert.ok(failures > 100 && changes > 300, `${failures} failures, ${changes} changes`);
  const copy = new CardEngine(JSON.parse(JSON.stringify(engine.state)));
  for (const one of [engine, copy]) one.shufflePile(2, 'riffle');
  assert.deepEqual(copy.state, engine.state);
});

test('a damaged state is refused with the cause', () => {
  const { state } = withPile().engine;
  const [card] = state.contents[2];
  assert.throws(
    () => new CardEngine({ ...state, contents: { 1: [card], 2: [card] } }),
    /share an id/,
  );
  assert.throws(() => new CardEngine({ ...state, piles: {} }), /stock is missing/);
  assert.throws(
    () => verify(recordOf(scriptedTable, { table: [] }, '', [])),
    /no state of a card table/,
  );
});

test('the sandbox conserves its cards through moves of every kind, and verifies', () => {
  const random = Random.from('sandbox');
  const moves = [];
  let state = sandbox.start({ decks: 2 }, 'free');
  while (moves.length < 300) {
    const legal = sandbox.legalMoves(state);
    moves.push(legal[random.below(legal.length)]);
    state = sandbox.play(state, moves.at(-1));
    assert.deepEqual(cardIds(state), range(105).slice(1));
  }
  assert.equal(new Set(moves.map(({ type }) => type)).size, 10);
  assert.equal(verify(recordOf(sandbox, { decks: 2 }, 'free', moves)).outcome, 'playing');
  assert.throws(() => sandbox.play(state, { type: 'turn', pile: 1, position: 0 }), /no pile 1/);
});
