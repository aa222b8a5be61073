import { LONGEST_COURSE, squareFor } from '../../core/course.js';
import { NO_SEAT } from '../../core/seating.js';
import { messageTable } from '../../shell/index.js';
import type {
  CardGame,
  Phrase,
  PileLayout,
  TableLayout,
  TableShape,
  Thought,
} from '../ruled/definition.js';
import { heartsRules, restrictionAt, winnerOf } from '../rules/hearts/hearts.js';
import {
  PASS_SIZE,
  passDistance,
  passingOf,
  playerAt,
  pointsTaken,
  seatOfMove,
  SEATS,
  seatsToMove,
  seatToPlay,
  takenBy,
  trickOf,
  trickWinner,
  type HeartsData,
  type HeartsTable,
} from '../rules/hearts/seats.js';
import { rateHearts } from '../rules/hearts/rating.js';
import { ALL_POINTS } from '../rules/hearts/tricks.js';
import type { CardMove } from '../rules/table-rules.js';
import type { Spot } from '../view/scene.js';

export const messages = messageTable('hearts', {
  title: 'Hearts',
  goal: 'Avoid hearts and the queen of spades. The lowest score wins.',
  south: 'You',
  west: 'Wanda',
  north: 'Nils',
  east: 'Elena',
  hand: 'Your hand',
  points: '{name} +{points}',
  'south-trick': 'Your card',
  trick: '{name}’s card',
  passing: 'Cards to pass',
  pass: 'Pass',
  deal: 'Deal',
  'pass-1': 'Avoid hearts and the queen of spades. Choose three cards to pass left.',
  'pass-2': 'Choose three cards to pass across.',
  'pass-3': 'Choose three cards to pass right.',
  turn: 'Your turn.',
  waiting: 'The others are playing.',
  'south-takes': 'You take the trick.',
  takes: '{name} takes the trick.',
  'south-moon': 'You shot the moon! The others get 26 points each.',
  moon: '{name} shot the moon! The others get 26 points each.',
  tally: 'Points this hand. You: {own}, {west}: {first}, {north}: {second}, {east}: {third}.',
  wins: '{name} wins',
  opponents: 'Opponents',
  'opponents-normal': 'Normal',
  'opponents-expert': 'Expert',
  'score-sheet': 'Scores',
  round: 'Hand',
  total: 'Total',
  'last-trick': 'Last trick',
  'no-trick': 'No trick has been taken in this hand yet.',
  took: '{name} took this trick.',
  'you-took': 'You took this trick.',
  'too-few': {
    one: 'Choose {count} more card to pass.',
    other: 'Choose {count} more cards to pass.',
  },
  'too-many': 'You pass only three cards. Take one back first.',
  'not-passing': 'No cards are passed now.',
  'not-over': 'This hand is not over yet.',
  'not-your-turn': 'It is not your turn.',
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

/** For each side, as offsets from the middle: its hand, its card in the trick, and where tricks go. */
function places(side: number, low: boolean): Record<'hand' | 'trick' | 'taken', Place>[] {
  return [
    { hand: [0, low ? 1.5 : 1.62], trick: [0, 0.34], taken: [0, 5] },
    { hand: [-side, -0.15], trick: [-0.85, -0.08], taken: [-14, 0] },
    { hand: low ? [-2.1, -0.62] : [0, -1.8], trick: [0, -0.5], taken: [0, -5] },
    { hand: [side, -0.15], trick: [0.85, -0.08], taken: [14, 0] },
  ];
}

/** Clockwise from the near side of the table, where the viewer sits. */
function seatsAround({ seat }: HeartsTable): number[] {
  return SEATS.map((_, side) => (Math.max(seat, 0) + side) % SEATS.length);
}

function about(table: HeartsTable, seat: number, key: string): Phrase {
  return seat === table.seat ? `south-${key}` : [key, { name: [SEATS[seat]] }];
}

function captionOf(table: HeartsTable, seat: number): Phrase {
  const points = pointsTaken(table)[seat];
  return points ? ['points', { name: [SEATS[seat]], points }] : SEATS[seat];
}

/** Each seat's cards that count: in a row beside its name, or on a wide table above it. */
function scoredLayout(table: HeartsTable, { wide }: TableShape): TableLayout {
  const piles = SEATS.flatMap((name, seat): PileLayout[] => {
    const caption = captionOf(table, seat);
    const taken = { name: `${name}-taken`, label: caption, reach: 3.3 };
    if (wide)
      return [
        { ...taken, fan: 'centre', caption, x: 1.7 + (seat % 2) * 4.6, y: (seat >> 1) * 1.5 },
      ];
    const y = seat * 1.12;
    return [
      { name: `${name}-name`, x: 0.4, y: y - 0.7, caption, placeholder: 'none', aside: true },
      { ...taken, fan: 'right', x: 1.8, y },
    ];
  });
  return { columns: wide ? 9 : 6.1, rows: wide ? 3 : 4.5, snug: true, piles };
}

function layout(table: HeartsTable, shape: TableShape): TableLayout {
  const { narrow, low } = shape;
  if (table.data.phase === 'scored') return scoredLayout(table, shape);
  const columns = narrow ? 5.6 : low ? 9.4 : 8;
  const sides = places(narrow ? 2.1 : low ? 3.8 : 2.9, low);
  const pileAt = (name: string, [x, y]: Place, more: Partial<PileLayout>): PileLayout => ({
    name,
    x: (columns - 1) / 2 + x,
    y: (low ? 0.62 : 1.8) + y,
    placeholder: 'none',
    ...more,
  });
  const reaches = [columns - 1, narrow || low ? 0.3 : 1.1, low ? 0.3 : columns - 1];
  const seatAt = seatsAround(table);
  const isOwn = (seat: number): boolean => seat === table.seat;
  const [own, ...others] = seatAt.map((seat, side) =>
    pileAt(SEATS[seat], sides[side].hand, {
      fan: 'centre',
      reach: reaches[side % 2 || side],
      label: isOwn(seat) ? 'hand' : SEATS[seat],
      caption: captionOf(table, seat),
      dims: isOwn(seat) && seatToPlay(table) === seat,
      passive: side > 0,
    }),
  );
  // From the far side to the near one, so that no card covers another's index.
  const trick = [2, 1, 3, 0].map((side) => {
    const seat = seatAt[side];
    return pileAt(trickOf(seat), sides[side].trick, {
      label: about(table, seat, 'trick'),
      group: 'trick',
      aside: !isOwn(seat) && !table.topCard(trickOf(seat)),
    });
  });
  const taken = seatAt.map((seat, side) =>
    pileAt(takenBy(seat), sides[side].taken, { aside: true }),
  );
  const passing = pileAt(passingOf(seatAt[0]), [0, 0], {
    label: 'passing',
    fan: 'centre',
    placeholder: 'outline',
  });
  const middle = table.data.phase === 'pass' ? [passing] : [...trick, ...taken];
  return { columns, rows: low ? 3.5 : 4.85, stretch: true, piles: [own, ...middle, ...others] };
}

function status(table: HeartsTable): Phrase {
  const { phase } = table.data;
  const seats = seatsToMove(table);
  if (seats.length && !seats.includes(table.seat)) return 'waiting';
  if (phase === 'pass') return `pass-${passDistance(table.data)}`;
  if (phase === 'play') return seats.length ? 'turn' : about(table, trickWinner(table), 'takes');
  const points = pointsTaken(table);
  if (points.includes(ALL_POINTS)) return about(table, points.indexOf(ALL_POINTS), 'moon');
  if (table.seat === NO_SEAT) return 'goal';
  const [own, first, second, third] = seatsAround(table).map((seat) => points[seat]);
  const [, west, north, east] = seatsAround(table).map((seat): [string] => [SEATS[seat]]);
  return ['tally', { own, first, second, third, west, north, east }];
}

function refusal(table: HeartsTable, { pile, position }: Spot): Phrase | undefined {
  const { seat } = table;
  if (pile !== SEATS[seat]) return undefined;
  if (!seatsToMove(table).includes(seat)) return 'not-your-turn';
  const isFull = table.getPile(passingOf(seat)).length === PASS_SIZE;
  return isFull ? 'too-many' : restrictionAt(table, position, seat);
}

function unavailable(table: HeartsTable, type: string): Phrase {
  const { phase } = table.data;
  if (type === 'deal') return phase === 'scored' ? 'waiting' : 'not-over';
  const count = table.seat !== NO_SEAT && PASS_SIZE - table.getPile(passingOf(table.seat)).length;
  return phase === 'pass' && count ? ['too-few', { count }] : 'not-passing';
}

/** If the expert cannot be fetched, the normal player moves in its place, and the game goes on. */
function automatic(
  table: HeartsTable,
  moves: CardMove[],
): { move: Thought; delay: number } | undefined {
  const usual = moves.at(-1);
  if (usual?.type !== 'continue') return undefined;
  const [seat] = seatsToMove(table);
  if (seat === undefined) return { move: usual, delay: DELAY_MS.trick };
  const think: Thought = (signal) =>
    import('./hearts-expert.js')
      .then(async ({ expertMove }) => (await expertMove(table, seat, signal)) ?? usual)
      .catch(() => usual);
  const hasChoice = playerAt(table, seat) === 'expert' && moves.length > 2;
  return {
    move: hasChoice ? think : moves[0],
    delay: table.data.phase === 'pass' ? 0 : DELAY_MS.card,
  };
}

function totals(table: HeartsTable): [string, number][] {
  return seatsAround(table).map((seat) => [SEATS[seat], table.data.totals[seat]]);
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
  rate: rateHearts,
  course,
  refusal,
  unavailable,
  automatic,
  players: SEATS.slice(1),
  names: SEATS,
  aliases: { 'pass-for': 'pass' },
  preferences: { opponents: ['normal', 'expert'] },
  category: ({ opponents }) => (opponents === 'expert' ? { opponents } : {}),
  own: (_, moves) => moves.filter((move) => !seatOfMove(move)),
  headline: (table) => (winnerOf(table) ? about(table, winnerOf(table)!, 'wins') : undefined),
  looks: {
    'last-trick': {
      icon: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 1 0 .1 0',
      key: 'l',
      show: async (tables) => (await import('./hearts-looks.js')).lastTrick(tables),
    },
    'score-sheet': {
      icon: 'M5 3h14v18H5zM5 8h14M12 8v13M5 16.5h14',
      key: 's',
      show: async (tables) => (await import('./hearts-looks.js')).scoreSheet(tables),
    },
  },
  help: async () => (await import('./hearts-help.js')).help,
};
