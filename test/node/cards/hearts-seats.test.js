import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lastTrick, scoreSheet } from '../../../src/cards/games/hearts-looks.ts';
import { computerMove } from '../../../src/cards/rules/hearts/rating.ts';
import { seatOfMove, SEATS, seatsToMove } from '../../../src/cards/rules/hearts/seats.ts';
import { hearts } from '../../../src/cards/rules/index.ts';
import { Table } from '../../../src/cards/rules/table-rules.ts';
import { Hand } from '../../../src/cards/solver/hearts/hand.ts';
import { knowledgeOf } from '../../../src/cards/solver/hearts/knowledge.ts';
import { Sampler } from '../../../src/cards/solver/hearts/sample.ts';
import { range, sum } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { playExpertHand, think } from '../../support/cards/expert.js';

const PEOPLE = Object.fromEntries(SEATS.map((seat) => [seat, 'human']));
/** A card as the expert has it, from a code such as `QS`. */
const numberOf = ([rank, suit]) => 'CDHS'.indexOf(suit) * 16 + '23456789TJQKA'.indexOf(rank);
const numbers = (codes) => codes.split(' ').map(numberOf);

function statesOf(config, seed, choose, hands = Infinity) {
  const states = [hearts.start(config, seed)];
  for (
    let moves;
    (moves = hearts.legalMoves(states.at(-1))).length && states.at(-1).data.hand < hands;
  ) {
    states.push(hearts.play(states.at(-1), choose(states.at(-1), moves)));
  }
  return states;
}

function randomPlayer(seed) {
  const random = Random.from(seed);
  return (_, moves) => {
    const onward = moves.filter(({ from }) => !from?.endsWith('passing'));
    return onward[random.below(onward.length)];
  };
}

test('with real seats, the normal players’ own moves give the game that a seed always gave', () => {
  const play = (state, [first]) =>
    seatsToMove(new Table(state)).includes(0) ? computerMove(new Table(state)) : first;
  const [old, seated] = [{}, { opponents: 'normal' }].map((config) =>
    statesOf(config, 'seats', play),
  );
  assert.deepEqual(seated.at(-1).data.totals, old.at(-1).data.totals);
  const state = seated.find((one) => one.data.plays.length > 4 && seatsToMove(new Table(one))[0]);
  const [own, other] = hearts.legalMoves(state);
  assert.equal(other.type, 'continue');
  assert.throws(() => hearts.play(state, { ...own, position: (own.position % 5) + 1 }), {
    code: 'illegal-move',
  });
});

test('four people pass at the same time, then play in turn, to the end', () => {
  const states = statesOf(PEOPLE, 'people', randomPlayer('people'));
  assert.deepEqual(new Set(hearts.legalMoves(states[0]).map(seatOfMove)), new Set([0, 1, 2, 3]));
  for (const state of states.filter(({ data }) => data.phase === 'play')) {
    assert.deepEqual(
      [...new Set(hearts.legalMoves(state).flatMap((move) => seatOfMove(move) ?? []))],
      seatsToMove(new Table(state)),
    );
    assert.equal(Object.values(state.piles).flat().length, 52);
  }
  assert.equal(sum(states.at(-1).data.totals) % 26, 0);
  assert.throws(() => hearts.start({ west: 'cat' }), /west is human, normal or expert/);
});

test('the score sheet adds up, and the last trick is the latest full one', () => {
  const tables = statesOf({}, 'sheet', randomPlayer('sheet'), 3).map((state) => new Table(state));
  const { rows } = scoreSheet(tables);
  assert.deepEqual(
    rows.map(([hand]) => hand),
    [1, 2, 3, 'total'],
  );
  assert.deepEqual(
    range(4).map((seat) => sum(rows.slice(0, 3).map((row) => row[seat + 1]))),
    tables.at(-1).data.totals,
  );
  assert.deepEqual(lastTrick(tables), { say: 'no-trick' });
  const [[, opener], ...rest] = lastTrick(tables.slice(0, 11)).cards;
  assert.deepEqual([opener.rank, opener.suit, rest.length], [2, 'clubs', 3]);
});

test('what the expert knows does not depend on the other hands, and its samples agree with it', () => {
  const random = Random.from('samples');
  for (const state of statesOf(PEOPLE, 'knows', randomPlayer('knows'), 2)) {
    const [seat] = seatsToMove(new Table(state));
    if (seat === undefined) continue;
    const knowledge = knowledgeOf(new Table(state), seat);
    const seen = Object.entries(state.piles).filter(
      ([name]) =>
        /-(trick|taken)/.test(name) ||
        name.startsWith(SEATS[seat]) ||
        (!seat && name === 'passing'),
    );
    assert.deepEqual(
      knowledgeOf(new Table({ ...state, piles: Object.fromEntries(seen), random: [] }), seat),
      knowledge,
    );
    const hand = new Hand();
    new Sampler(knowledge).deal(hand, random);
    knowledge.plays.forEach(([player, card], index) => {
      const led = knowledge.plays[index & ~3][1] >> 4;
      if (card >> 4 !== led) assert.equal(hand.held[player * 4 + led], 0);
    });
    if (!knowledge.isPassing) assert.equal(hand.listPlayable(), hearts.legalMoves(state).length);
  }
});

test('the expert takes a heart to stop a moon', () => {
  // Seat 1 has taken every trick and 21 points. Ducking its lead would leave it the rest.
  const tricks = [
    '2C 3C 4C',
    '5C 6C 7C',
    '8C 9C TC',
    '2D 3D 4D',
    '5D 6D 7D',
    '8D 9D TD',
    '2S 3S QS',
    '4S 5S 6S',
    '7S 8S 9S',
    '2H 3H 4H',
    '5H 6H 7H',
  ];
  const leads = numbers('AC KC QC AD KD QD AS KS JS AH QH');
  const plays = tricks.flatMap((rest, trick) =>
    [leads[trick], ...numbers(rest)].map((card, turn) => [(turn + 1) % 4, card]),
  );
  const last = numbers('JH 9H TH').map((card, turn) => [turn + 1, card]);
  const knowledge = {
    seat: 0,
    hand: numbers('8H KH'),
    isPassing: false,
    distance: 0,
    passed: [],
    plays: [...plays, ...last],
    points: [0, 21, 0, 0],
  };
  assert.deepEqual(think(knowledge), numbers('KH'));
});

test('the expert keeps a hand that shoots the moon together', () => {
  const hand = numbers('AH KH QH JH TH 9H AS KS QS AC 2D 3D 4D');
  const passed = think({
    seat: 0,
    hand,
    isPassing: true,
    distance: 1,
    passed: [],
    plays: [],
    points: [0, 0, 0, 0],
  });
  assert.deepEqual(passed.toSorted(), numbers('2D 3D 4D').toSorted());
});

test('the expert plays legal hands from each seat, and takes fewer points than the others', () => {
  const results = range(24).map((number) => playExpertHand(number));
  const own = sum(results.map(({ seat, scores }) => scores[seat]));
  assert.ok(own < (sum(results.flatMap(({ scores }) => scores)) - own) / 3);
});
