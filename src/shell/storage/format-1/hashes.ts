import { fingerprint } from '../../../core/hash.js';
import type { Options } from '../../../core/identity.js';
import type { Place } from '../keys.js';

/** What a page's element tells of itself, beyond its place. Format 1 made names from these too. */
export interface FormerAttributes {
  skin?: string;
  src?: string;
}

const cardSlot = ({ draw, suits, scoring, deal }: Options): unknown => ({
  draw,
  suits,
  scoring,
  deal,
});

/** Each game's options in the shape and order in which they were hashed. */
const SLOTS: Record<string, (options: Options) => unknown> = {
  qombi: ({ timed, learn }) => [timed, learn],
  quimbee: ({ players, level, coach }) => [players, level, coach],
  lumineLeft: ({ bpm, skin }) => [bpm, skin],
  lumineRight: ({ columns, rows, mines, sweeper, layout }) => [
    columns && { columns, rows, mines },
    sweeper,
    layout,
  ],
  marbles: ({ levelset = 'built-in', profile = '', level, difficulty, trial }) =>
    trial === undefined ? [levelset, profile, level, difficulty] : hashedDraftName(trial),
  sandbox: ({ decks = 1 }) => decks,
  none: ({ decks = 1 }) => decks,
};

function slotOf(game: string, options: Options): unknown {
  return (Object.hasOwn(SLOTS, game) ? SLOTS[game] : cardSlot)(options);
}

export function hashedSaveName(game: string, place: Place, skin?: string): string {
  const { fixed, seed, daily, link } = place;
  const slot = slotOf(game, { ...fixed, skin });
  return `save-${fingerprint([slot, seed?.toLowerCase(), daily ? 'daily' : link])}`;
}

export function hashedDaysName(game: string, { fixed, seed = '' }: Place, skin?: string): string {
  return `daily-${fingerprint([slotOf(game, { ...fixed, skin }), seed.toLowerCase()])}`;
}

/** Where one of Quimbee's named saves may still count. */
export function hashedTable({ fixed, seed }: Place): string {
  return fingerprint([slotOf('quimbee', fixed), seed]);
}

export function hashedDraftName(src: unknown): string {
  return `draft-${fingerprint(src)}`;
}
