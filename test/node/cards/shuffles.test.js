import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shuffled, SHUFFLES } from '../../../src/cards/rules/engine/shuffles.ts';
import { range, sum } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';

/** Calls `check` with ten shuffles of each size from `least` to 105. */
function eachShuffle(method, least, check) {
  const random = Random.from(method);
  for (let size = least; size <= 105; size++) {
    for (let round = 0; round < 10; round++) check(shuffled(range(size), method, random), size);
  }
}

/** Where no whole number of cards lies in the range, the nearest ones count. */
function assertShare(count, total, least, most) {
  const [low, high] = [(total * least) / 100, (total * most) / 100];
  const fits = Math.ceil(low) <= high ? count >= low && count <= high : Math.abs(count - low) < 1;
  assert.ok(fits, `${count} of ${total} is not within ${least}–${most}%`);
}

function packetsOf(cards, continues) {
  const packets = [];
  cards.forEach((card, index) =>
    index && continues(cards[index - 1], card) ? packets.at(-1).push(card) : packets.push([card]),
  );
  return packets;
}

const isRising = (cards) => cards.every((card, index) => !index || card > cards[index - 1]);

for (const method of SHUFFLES) {
  test(`${method} permutes 0 to 105 cards`, () => {
    eachShuffle(method, 0, (cards, size) => {
      assert.deepEqual(
        cards.toSorted((first, second) => first - second),
        range(size),
      );
    });
  });
}

test('a cut is one cut, at 25–75%', () => {
  eachShuffle('cut', 2, (cards, size) => {
    assertShare(cards[0], size, 25, 75);
    assert.deepEqual(
      cards,
      range(size).map((index) => (index + cards[0]) % size),
    );
  });
});

test('a riffle cuts at 37.5–62.5% and drops 1–3 cards in turn, either hand first', () => {
  const firstHands = new Set();
  eachShuffle('riffle', 2, (cards, size) => {
    const cutsAt = (cut) => {
      const hands = [cards.filter((card) => card < cut), cards.filter((card) => card >= cut)];
      const packets = packetsOf(cards, (first, second) => first < cut === second < cut);
      return hands.every(isRising) && packets.slice(0, -1).every(({ length }) => length <= 3);
    };
    const allowed = range(size).filter((cut) => cut >= size * 0.375 && cut <= size * 0.625);
    assert.ok((allowed.length ? allowed : [1, 2]).some(cutsAt), cards.join());
    firstHands.add(cards[0] === 0);
  });
  assert.equal(firstHands.size, 2);
});

test('an overhand shuffle lifts 40–80% and drops packets of 10–50% of that', () => {
  eachShuffle('overhand', 2, (cards, size) => {
    const lifted = cards[0];
    const [rest, ...packets] = packetsOf(cards, (first, second) => second === first + 1);
    assertShare(lifted, size, 40, 80);
    assert.equal(rest.length, size - lifted);
    assert.deepEqual(packets.toReversed().flat(), range(lifted));
    for (const { length } of packets.slice(0, -1)) assertShare(length, lifted, 10, 50);
    assert.ok(packets.at(-1).length <= Math.max(1, lifted * 0.6));
  });
});

test('52 cards first return after 8 out-faros and 52 in-faros', () => {
  const cycle = (method) => {
    let [cards, count] = [range(52), 0];
    do [cards, count] = [shuffled(cards, method), count + 1];
    while (!isRising(cards));
    return count;
  };
  assert.deepEqual([cycle('faro-out'), cycle('faro-in')], [8, 52]);
});

test('the bottom card stays in an out-faro and moves in an in-faro, at odd counts too', () => {
  assert.deepEqual(shuffled(range(5), 'faro-out'), [0, 3, 1, 4, 2]);
  assert.deepEqual(shuffled(range(5), 'faro-in'), [2, 0, 3, 1, 4]);
});

test('playlist gives each order of five cards equally often', () => {
  const random = Random.from('uniform');
  const counts = {};
  for (let round = 0; round < 60_000; round++) {
    const order = shuffled(range(5), 'playlist', random).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  const chiSquared = sum(Object.values(counts).map((count) => (count - 500) ** 2 / 500));
  assert.equal(Object.keys(counts).length, 120);
  // The 99.9th percentile with 119 degrees of freedom.
  assert.ok(chiSquared < 172.4, `χ² is ${chiSquared}`);
});
