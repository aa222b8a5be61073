import { at, box, joined, label, lit, piece, shape, type Art } from '../../core/art.js';
import { SWITCH, type BuiltInManifest, type Option } from '../../core/manifest.js';
import { cardManifest } from '../manifest.js';
import type { CardGameRules, CardState, OptionValue } from '../rules/table-rules.js';
import type { ContestGame } from '../../core/contest.js';
import { finishJob } from '../../core/job.js';
import type { Question, Solving } from '../solver/analysis.js';

export const LOOKS: Record<string, Option> = {
  back: {
    label: 'Card backs',
    values: { '': 'Crimson', navy: 'Navy', plum: 'Plum', amber: 'Amber' },
  },
  'four-colours': {
    label: 'Four suit colours',
    help: 'Green clubs and blue diamonds.',
    values: SWITCH,
  },
  faces: {
    label: 'Your own card pictures',
    help: 'Their address, in which {card} stands for a code such as QH.',
    isAdvanced: true,
  },
};

export const deal: Option = {
  label: 'Only this deal',
  help: 'Its number, from 1 to 1,000,000. FreeCell has the classic deals.',
  range: [1, 1_000_000],
};

interface Listing extends Pick<
  BuiltInManifest<CardState>,
  'title' | 'blurb' | 'options' | 'room' | 'computerCheck'
> {
  felt: string;
  art: Art;
  ranksLoss?(state: CardState): boolean;
  /** For a game of which many deals cannot be won. */
  solver?(): Promise<{ job(question: Question): Solving }>;
}

/** In positions. A deal that needs more is passed over. */
const SEARCH_BUDGET = 100_000;

async function contestOf(game: CardGameRules, solver: Listing['solver']): Promise<ContestGame> {
  const [{ cardContest }, late] = await Promise.all([import('../rules/contest.js'), solver?.()]);
  // A game that is played for its score need not be won.
  const isWinnable = (state: CardState): boolean =>
    !!state.config.forScore ||
    finishJob(late!.job({ state, budget: SEARCH_BUDGET })).verdict === 'winnable';
  return { ...cardContest(game), ...(late && { isWinnable }) };
}

/** Of the options of its rules, a daily game takes those that are attributes. */
export function builtIn<Data>(
  game: CardGameRules<Data>,
  { title, options, felt, art, ranksLoss, solver, ...more }: Listing,
): BuiltInManifest<CardState> {
  const manifest = cardManifest(game as CardGameRules, title);
  const usual = Object.entries({ ...game.options, ...game.extras })
    .filter(([name]) => name in options)
    .map(([name, values]) => [name, (values as OptionValue[])[0]]);
  return {
    ...manifest,
    ...more,
    modules: [`cards/games/${game.name}`],
    lateModules: ['cards/view/effects', 'cards/dialogs/panels', `cards/games/${game.name}-help`],
    usual: Object.fromEntries(usual),
    measure: { ...manifest.measure, ranksLoss },
    contest: () => contestOf(game as CardGameRules, solver),
    particulars: { ignored: ['deal'] },
    picture: () => ({ ground: lit(felt), art: joined(art) }),
    options: { ...options, ...LOOKS },
  };
}

const SUITS = {
  S: 'M0-10C4-4 9-2 9 3c0 5-6 6-8 2l2 5h-6l2-5c-2 4-8 3-8-2 0-5 5-7 9-13',
  H: 'M0 10C-4 4-10 1-10-4c0-6 8-8 10-1 2-7 10-5 10 1C10 1 4 4 0 10',
  D: 'M0-11l8 11-8 11-8-11z',
  C: 'M-3-2a4.7 4.7 0 116 0 4.7 4.7 0 11-2 6l2 6h-6l2-6a4.7 4.7 0 11-2-6',
};

export function card(rank: string, suit: keyof typeof SUITS): string {
  const colour = 'HD'.includes(suit) ? '#cf2233' : '#1b1c22';
  const pip = shape(SUITS[suit], colour);
  return piece(40, 56, 4, '#fffefa', [
    at(-12, -20, 0, label(rank, colour)),
    at(12, -20, 0, pip, 0.45),
    at(0, 7, 0, pip, 1.25),
  ]);
}

export const BACK = piece(40, 56, 4, '#fffefa', [
  box(35, 51, 2, '#a82f3c'),
  shape('M-14-22h28v44h-28zM0-22L14 0 0 22-14 0z', 'none', '#f3c9c4', 0.7),
  shape('M0-9l2.5 6.5L9 0 2.5 2.5 0 9l-2.5-6.5L-9 0l6.5-2.5z', '#fff3e0'),
]);
