import { LONGEST_COURSE, squareFor } from '../../core/course.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame, Phrase, PileLayout, TableLayout } from '../ruled/definition.js';
import {
  heartsRules,
  passDistance,
  pointsTaken,
  restrictionAt,
  SEATS,
  seatToPlay,
  trickWinner,
  type HeartsData,
  type HeartsTable,
} from '../rules/hearts/hearts.js';
import { heartsFeat, rateHearts } from '../rules/hearts/rating.js';
import { ALL_POINTS } from '../rules/hearts/tricks.js';

export const messages = messageTable('hearts', {
  title: 'Hearts',
  goal: 'Avoid hearts and the queen of spades. The lowest score wins.',
  south: 'You',
  west: 'West',
  north: 'North',
  east: 'East',
  hand: 'Your hand',
  'west-points': 'West +{points}',
  'north-points': 'North +{points}',
  'east-points': 'East +{points}',
  'south-points': 'You +{points}',
  'south-trick': 'Your card',
  'west-trick': 'West’s card',
  'north-trick': 'North’s card',
  'east-trick': 'East’s card',
  passing: 'Cards to pass',
  pass: 'Pass',
  deal: 'Deal',
  'pass-1': 'Avoid hearts and the queen of spades. Choose three cards to pass left.',
  'pass-2': 'Choose three cards to pass across.',
  'pass-3': 'Choose three cards to pass right.',
  turn: 'Your turn.',
  waiting: 'The others are playing.',
  'south-takes': 'You take the trick.',
  'west-takes': 'West takes the trick.',
  'north-takes': 'North takes the trick.',
  'east-takes': 'East takes the trick.',
  'south-moon': 'You shot the moon! The others get 26 points each.',
  'west-moon': 'West shot the moon! The others get 26 points each.',
  'north-moon': 'North shot the moon! The others get 26 points each.',
  'east-moon': 'East shot the moon! The others get 26 points each.',
  scored: 'Points this hand: you {south}, West {west}, North {north}, East {east}.',
  'lead-two': 'The two of clubs leads the first trick.',
  'follow-suit': 'You must follow suit.',
  unbroken: 'Hearts cannot be led until one has been played.',
  'first-trick': 'No points may be played to the first trick.',
  verdict: 'In your seat, the computer takes {yardstick} from the same deals.',
});

type Place = [x: number, y: number];

/** The most points of such a hand. */
const HAND = { good: 2, middling: 12 };
const DELAY_MS = { card: 550, trick: 1200 };

/** For each seat, as offsets from the middle: its hand, its card in the trick, and where tricks go. */
function places(side: number): Record<'hand' | 'trick' | 'taken', Place>[] {
  return [
    { hand: [0, 1.62], trick: [0, 0.34], taken: [0, 5] },
    { hand: [-side, -0.15], trick: [-0.85, -0.08], taken: [-14, 0] },
    { hand: [0, -1.8], trick: [0, -0.5], taken: [0, -5] },
    { hand: [side, -0.15], trick: [0.85, -0.08], taken: [14, 0] },
  ];
}

function fanOf(seat: number, columns: number, isOpen: boolean): Partial<PileLayout> {
  const isAtSide = seat % 2 === 1;
  if (isAtSide && columns < 8)
    return isOpen ? { fan: 'down', reach: 0.55 } : { fan: 'centre', reach: 0.3 };
  return { fan: 'centre', reach: isAtSide ? 1.1 : columns - 1 };
}

function layout(table: HeartsTable, { narrow }: { narrow: boolean }): TableLayout {
  const { phase } = table.data;
  const columns = narrow ? 5.6 : 8;
  const seats = places(narrow ? 2.15 : 2.9);
  const points = pointsTaken(table);
  const pileAt = (name: string, [x, y]: Place, more: Partial<PileLayout>): PileLayout => ({
    name,
    x: (columns - 1) / 2 + x,
    y: 1.8 + y,
    placeholder: 'none',
    ...more,
  });
  const [own, ...others] = SEATS.map((name, seat) =>
    pileAt(phase === 'scored' ? `${name}-taken` : name, seats[seat].hand, {
      ...fanOf(seat, columns, phase === 'scored'),
      label: seat || phase === 'scored' ? name : 'hand',
      caption: points[seat] ? [`${name}-points`, { points: points[seat] }] : name,
      dims: !seat && seatToPlay(table) === 0,
    }),
  );
  // From the far side to the near one, so that no card covers another's index.
  const trick = [2, 1, 3, 0].map((seat) => {
    const name = `${SEATS[seat]}-trick`;
    const aside = !!seat && !table.topCard(name);
    return pileAt(name, seats[seat].trick, { group: 'trick', aside });
  });
  const taken = SEATS.map((name, seat) =>
    pileAt(`${name}-taken`, seats[seat].taken, { aside: true }),
  );
  const middle = {
    pass: [pileAt('passing', [0, 0], { fan: 'centre', placeholder: 'outline' })],
    play: [...trick, ...taken],
    scored: [],
  }[phase];
  return { columns, rows: 4.75, stretch: true, piles: [own, ...middle, ...others] };
}

function status(table: HeartsTable): Phrase {
  const { phase } = table.data;
  const seat = seatToPlay(table);
  if (phase === 'pass') return `pass-${passDistance(table.data)}`;
  if (seat !== undefined) return seat ? 'waiting' : 'turn';
  if (phase === 'play') return `${SEATS[trickWinner(table)]}-takes`;
  const points = pointsTaken(table);
  if (points.includes(ALL_POINTS)) return `${SEATS[points.indexOf(ALL_POINTS)]}-moon`;
  return ['scored', Object.fromEntries(SEATS.map((name, index) => [name, points[index]]))];
}

function totals({ data }: HeartsTable): [string, number][] {
  return SEATS.map((name, seat) => [name, data.totals[seat]]);
}

/** A square for each of the last hands, by the points that it cost the player. */
function course(tables: HeartsTable[]): string {
  const scored = tables.filter(
    ({ data }, index) => data.phase === 'scored' && tables[index - 1].data.phase === 'play',
  );
  const sums = scored.map(({ data }) => data.totals[0]);
  const squares = sums.map((total, hand) =>
    squareFor((sums[hand - 1] ?? 0) - total, -HAND.middling, -HAND.good),
  );
  return squares.slice(-LONGEST_COURSE).join('');
}

export const game: CardGame<HeartsData> = {
  ...heartsRules,
  texts: messages.texts,
  ranking: 'low-score',
  keys: { pass: 'p', deal: 'd' },
  layout,
  status,
  readouts: totals,
  results: totals,
  statistics: ['wins', 'score'],
  feat: heartsFeat,
  rate: rateHearts,
  course,
  refusal: (table, { pile, position }) =>
    pile === 'south' ? restrictionAt(table, position) : undefined,
  automatic: (table, [move]) =>
    move?.type === 'continue'
      ? { move, delay: seatToPlay(table) === undefined ? DELAY_MS.trick : DELAY_MS.card }
      : undefined,
  help: async () => (await import('./hearts-help.js')).help,
};
