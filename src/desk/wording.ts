// The desk is in English, and writes numbers and dates as the owner's device does.
import type { Deed, DeskGame, DeskRow, Listing, LogLine } from '../core/protocol/desk.js';
import { formatDuration, formatExactDuration, formatFeat, translate } from '../shell/index.js';
import type { Feat } from '../core/rating.js';

export const NONE = '–';

export const number = (value: number): string => value.toLocaleString();

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export const percent = (share?: number): string =>
  share === undefined ? NONE : `${Math.round(share * 100)}%`;

export const duration = (seconds?: number): string =>
  seconds === undefined ? NONE : formatDuration(seconds);

export function dateOf(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function timeOf(time: number | string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

function figureOf(feat: Feat, games: DeskGame[]): string {
  const { name, unit } = games.find((game) => feat.unit.endsWith(`:${game.name}`)) ?? {};
  if (!unit) return formatFeat('en', feat);
  return translate('en', { name: name!, texts: { unit } }, 'unit', { count: feat.value });
}

export function resultOf({ feat, isLost, elapsed }: DeskRow, games: DeskGame[] = []): string {
  const time = elapsed !== undefined && formatExactDuration('en', Math.floor(elapsed / 100) / 10);
  const figure = feat && !(time && feat.unit === 'seconds') && figureOf(feat, games);
  return [figure, feat && time, isLost && 'not won'].filter(Boolean).join(' · ');
}

export function opposite(deed: Deed): Deed | undefined {
  if ('player' in deed) return { ...deed, type: deed.type === 'remove' ? 'restore' : 'remove' };
  const type = (
    { ban: 'unban', unban: 'ban', block: 'unlist', allow: 'unlist', unlist: undefined } as const
  )[deed.type];
  return type && { ...deed, type };
}

function nameOfListing(listing: Listing, titleOf: (game: string) => string): string {
  if ('contest' in listing) return `the contest ${listing.contest}`;
  const { game, day, period } = listing;
  return `${titleOf(game)}, ${period === 'day' ? '' : `the ${period} of `}${dateOf(day)}`;
}

const SENTENCES = {
  ban: 'Banned the name “…”.',
  unban: 'Lifted the ban on “…”.',
  block: 'Blocked the word “…”.',
  allow: 'Allowed the word “…”.',
  unlist: 'Took “…” off the lists.',
  'make-contest': 'Made the contest “…”.',
  'change-contest': 'Changed the contest “…”.',
  'close-contest': 'Closed the contest “…”.',
  'delete-contest': 'Deleted the contest “…”.',
};

export function sentenceOf(
  { deed, name }: Pick<LogLine, 'deed' | 'name'>,
  titleOf: (game: string) => string,
): string {
  if (!('player' in deed)) return SENTENCES[deed.type].replace('…', () => deed.text);
  const [who, where] = [
    name ? `“${name}”` : 'a player without a name',
    nameOfListing(deed.of, titleOf),
  ];
  return deed.type === 'remove' ? `Removed ${who} from ${where}.` : `Put ${who} back on ${where}.`;
}
