// Looks for a win in Spider with all cards known. It proves nothing by failing.
// Between two deals it is a beam search, whose best positions go on to the next.
import { SUITS } from '../../src/cards/rules/cards.ts';
import { COLUMNS } from '../../src/cards/rules/spider.ts';

const KING = 13;
/** What a card costs by what it lies on, and a column by being in use. */
const COST = { hidden: 2, offSuit: 6, misfit: 10, blocking: 2, column: 6, inPlay: 1 };
/** How many moves may bring nothing before the next row is dealt. */
const PATIENCE = 8;
const STARTS_PER_WIDTH = 10;
const SEEN_BITS = 19;

const mix = (hash, value) => {
  const mixed = Math.imul(hash ^ (value + 0x9e37), 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
};

/** A column is its top card, which knows the one below it. Columns are shared and never changed. */
function lay(below, rank, suit, faceUp = true) {
  const fits = below.faceUp && below.rank === rank + 1;
  const inSuit = fits && below.suit === suit;
  const misfit = COST.misfit + (rank >= below.rank ? COST.blocking : 0);
  const joint = !below.below ? COST.column : inSuit ? 0 : fits ? COST.offSuit : misfit;
  return {
    below,
    rank,
    suit,
    faceUp,
    run: inSuit ? below.run + 1 : 1,
    cost: below.cost + COST.inPlay + joint + (faceUp ? 0 : COST.hidden),
    hash: mix(below.hash, rank * 8 + suit * 2 + faceUp),
  };
}

const ground = (hash) => ({ below: null, rank: 0, suit: 0, faceUp: false, run: 0, cost: 0, hash });

function without(column, count) {
  let rest = column;
  for (let taken = 0; taken < count; taken++) rest = rest.below;
  return rest.faceUp || !rest.below ? rest : lay(rest.below, rest.rank, rest.suit);
}

const tidied = (column) => (column.run === KING ? without(column, KING) : column);

function withRun(target, { rank, suit }, count) {
  let column = target;
  for (let above = count - 1; above >= 0; above--) column = lay(column, rank + above, suit);
  return tidied(column);
}

function positionOf(columns, parent, move) {
  let [cost, hash] = [0, 0];
  for (const column of columns) {
    cost += column.cost;
    hash = (hash + column.hash) | 0;
  }
  return { columns, parent, move, cost, hash };
}

function eachSuccessor(position, isNew, visit) {
  const { columns } = position;
  for (let from = 0; from < columns.length; from++) {
    const source = columns[from];
    for (let to = 0; source.below && to < columns.length; to++) {
      const target = columns[to];
      const count = target.below ? target.rank - source.rank : source.run;
      if (to === from || count < 1 || count > source.run) continue;
      const [rest, grown] = [without(source, count), withRun(target, source, count)];
      if (!isNew((position.hash - source.hash - target.hash + rest.hash + grown.hash) | 0))
        continue;
      const next = columns.slice();
      next[from] = rest;
      next[to] = grown;
      visit(positionOf(next, position, (from << 8) | (to << 4) | count));
    }
  }
}

/** The `count` cheapest of positions that are filed by cost. */
function cheapest(byCost, count) {
  const best = [];
  for (let cost = 0; cost < byCost.length && best.length < count; cost++) {
    if (byCost[cost]) best.push(...byCost[cost].slice(0, count - best.length));
  }
  return best;
}

/** Gives a won position, if it meets one. Goes on move by move with the best `width` positions, until they stop getting better. */
function explore(starts, width, meet) {
  const seen = new Int32Array(1 << SEEN_BITS);
  const slotOf = (hash) => hash >>> (32 - SEEN_BITS);
  const isNew = (hash) => seen[slotOf(hash)] !== hash && (seen[slotOf(hash)] = hash);
  let [beam, lowest] = [starts, Infinity];
  for (let idle = 0; beam.length && idle < PATIENCE; idle++) {
    const next = [];
    for (const position of beam) {
      if (!position.cost) return position;
      if (position.cost < lowest) [lowest, idle] = [position.cost, 0];
      meet(position);
      eachSuccessor(position, isNew, (child) => (next[child.cost] ??= []).push(child));
    }
    beam = cheapest(next, width);
  }
  return undefined;
}

function afterDeal(position, row) {
  const columns = position.columns.map((column, index) => tidied(lay(column, ...row[index])));
  return positionOf(columns, position, 0);
}

function movesTo(position) {
  const moves = [];
  for (let { move, parent } = position; parent; { move, parent } = parent) {
    const [from, to, count] = [COLUMNS[move >> 8], COLUMNS[(move >> 4) & 15], move & 15];
    moves.push(move ? { type: 'move', from, to, count } : { type: 'draw' });
  }
  return moves.reverse();
}

/** The moves that win a game from its start, if a beam of `width` positions finds them. */
export function solveSpider({ piles }, width) {
  const nameOf = ({ rank, suit }) => [rank, SUITS.indexOf(suit)];
  const stock = piles.stock.map(nameOf).reverse();
  const columns = COLUMNS.map((name, index) =>
    piles[name].reduce(
      (below, card) => lay(below, ...nameOf(card), card.faceUp),
      ground(mix(index, 7) * 31),
    ),
  );
  let starts = [positionOf(columns)];
  while (stock.length) {
    const row = stock.splice(0, COLUMNS.length);
    const ready = [];
    explore(starts, width, (position) => {
      if (position.columns.every(({ below }) => below))
        (ready[position.cost] ??= []).push(position);
    });
    const best = cheapest(ready, width * STARTS_PER_WIDTH);
    starts = best.map((position) => afterDeal(position, row));
  }
  const won = explore(starts, width * 2, () => {});
  return won && movesTo(won);
}
