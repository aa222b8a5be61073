import { messageTable } from '../../shell/translation.js';
import type { CardGame, Phrase, PileLayout, TableLayout } from '../card-game.js';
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
});

const DELAY_MS = { card: 550, trick: 1200 };

/** For each seat, as offsets from the middle: its hand, its card in the trick, and where tricks go. */
function places(side: number): Record<'hand' | 'trick' | 'taken', [x: number, y: number]>[] {
  return [
    { hand: [0, 1.62], trick: [0, 0.34], taken: [0, 5] },
    { hand: [-side, -0.15], trick: [-0.85, -0.08], taken: [-14, 0] },
    { hand: [0, -1.8], trick: [0, -0.5], taken: [0, -5] },
    { hand: [side, -0.15], trick: [0.85, -0.08], taken: [14, 0] },
  ];
}

function layout(table: HeartsTable, { narrow }: { narrow: boolean }): TableLayout {
  const columns = narrow ? 5.6 : 8;
  const at = ([x, y]: [number, number]): Pick<PileLayout, 'x' | 'y' | 'placeholder'> => ({
    x: (columns - 1) / 2 + x,
    y: 1.8 + y,
    placeholder: 'none',
  });
  const seats = places(narrow ? 2.15 : 2.9);
  const points = pointsTaken(table);
  const hands = SEATS.map((name, seat): PileLayout => ({
    name,
    ...at(seats[seat].hand),
    fan: 'centre',
    caption: points[seat] ? [`${name}-points`, { points: points[seat] }] : name,
    ...(seat
      ? { reach: narrow && seat !== 2 ? 0.3 : 1 }
      : { label: 'hand', reach: columns - 1, dims: seatToPlay(table) === 0 }),
  }));
  // In the order of play, so that later cards lie on top.
  const trick = SEATS.map((_, turn): PileLayout => {
    const seat = (table.data.leader + turn) % 4;
    const name = `${SEATS[seat]}-trick`;
    return {
      name,
      ...at(seats[seat].trick),
      group: 'trick',
      aside: !!seat && !table.topCard(name),
    };
  });
  const tray: PileLayout = {
    name: 'passing',
    ...at([0, 0]),
    fan: 'centre',
    placeholder: 'outline',
  };
  const taken = SEATS.map((name, seat) => ({
    name: `${name}-taken`,
    ...at(seats[seat].taken),
    aside: true,
  }));
  const middle = table.data.phase === 'pass' ? [tray] : trick;
  return {
    columns,
    rows: 4.75,
    stretch: true,
    piles: [hands[0], ...middle, ...hands.slice(1), ...taken],
  };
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

export const game: CardGame<HeartsData> = {
  ...heartsRules,
  texts: messages.texts,
  ranking: 'low-score',
  keys: { pass: 'p', deal: 'd' },
  layout,
  status,
  readouts: totals,
  results: totals,
  refusal: (table, { pile, position }) =>
    pile === 'south' ? restrictionAt(table, position) : undefined,
  automatic: (table, [move]) =>
    move?.type === 'continue'
      ? { move, delay: seatToPlay(table) === undefined ? DELAY_MS.trick : DELAY_MS.card }
      : undefined,
  help: async () => (await import('./hearts-help.js')).help,
};
