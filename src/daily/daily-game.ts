import { CATALOGUE, type CatalogueEntry } from '../catalogue.js';
import { dayAt, isDay } from '../core/calendar.js';
import { isObject, jsonCopy, quote } from '../core/checks.js';
import { ParlourError, refuseConfig } from '../core/errors.js';
import { identityOf, type Options } from '../core/identity.js';
import type { Rules } from '../core/rules.js';

export interface DailyRequest {
  /** As `2027-01-05`. Default: today, in the device's time zone. */
  day?: string;
  /** The element's `seed`, which gives a site a series of its own. */
  series?: string;
  /** The attributes that change the game, as the element's properties hold them. */
  options?: Options;
}

export interface DailyGame {
  /** The name of the rules, as in a record. */
  game: string;
  config: unknown;
  seed: string;
}

type SetUp = (
  options: Options,
  seed: string,
  day: string,
) => Promise<[rules: Rules, config: unknown]>;

function cardGame(name: string): SetUp {
  return async (options, seed, day) =>
    (await import('../cards/daily-config.js')).dailyCardGame(name, options, seed, day);
}

/** Each import is a plain string, so that a bundler can follow it. */
const SET_UPS: Record<string, SetUp> = {
  qombi: async (options) => [
    (await import('../qombi/rules/qombi.js')).qombi,
    (await import('../qombi/rules/config.js')).qombiConfig(options),
  ],
  // The element calls a lone player "You" in the language of its page.
  quimbee: async (options) => [
    (await import('../quimbee/rules/quimbee.js')).quimbee,
    (await import('../quimbee/rules/config.js')).quimbeeConfig(options, 'You'),
  ],
  blocks: async (options) => [
    (await import('../lumine/rules/left/rules.js')).lumineLeft,
    (await import('../lumine/daily-config.js')).dailyBlocksConfig(options),
  ],
  mines: async (options, _seed, day) => [
    (await import('../lumine/rules/right/rules.js')).lumineRight,
    (await import('../lumine/daily-config.js')).dailyMinesConfig(options, day),
  ],
  marbles: async (options, seed) => [
    (await import('../marbles/rules/marbles.js')).marbles,
    (await import('../marbles/daily-config.js')).dailyConfig(options, seed),
  ],
  klondike: cardGame('klondike'),
  freecell: cardGame('freecell'),
  spider: cardGame('spider'),
  hearts: cardGame('hearts'),
  pyramid: cardGame('pyramid'),
  tripeaks: cardGame('tripeaks'),
  memory: cardGame('memory'),
};

/** A game also goes by the name of its rules, and by its tag if no other game has that. */
export function entryNamed(game: string): CatalogueEntry {
  const wanted = typeof game === 'string' && game.trim().toLowerCase();
  const [entry, another] = CATALOGUE.filter(({ name, rules, tag }) =>
    [name, rules.toLowerCase(), tag].some((known) => known === wanted),
  );
  if (entry && !another) return entry;
  const names = CATALOGUE.map(({ name }) => name).join(', ');
  throw new ParlourError(
    'bad-game',
    `${quote(game)} names no daily game. Expected one of ${names}.`,
  );
}

function checkDay(day: string): void {
  if (typeof day === 'string' && isDay(day)) return;
  refuseConfig(`day is a date of the calendar, written like 2027-01-05, not ${quote(day)}.`);
}

function checkOptionNames(entry: CatalogueEntry, options: Options): void {
  if (!isObject(options)) refuseConfig(`options is an object, not ${quote(options)}.`);
  const known = Object.keys(entry.options);
  const unknown = Object.keys(identityOf(options)).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  refuseConfig(
    `${entry.title} has no option ${quote(unknown)}. It has ${known.join(', ') || 'none'}.`,
  );
}

/** The game, config and seed with which that day's record begins. It needs no DOM. */
export async function dailyGame(
  game: string,
  { day = dayAt(Date.now()), series = '', options = {} }: DailyRequest = {},
): Promise<DailyGame> {
  const entry = entryNamed(game);
  checkDay(day);
  checkOptionNames(entry, options);
  if (typeof series !== 'string') refuseConfig(`series is a text, not ${quote(series)}.`);
  const seed = `${series.toLowerCase()}@${day}`;
  const [rules, config] = await SET_UPS[entry.name](identityOf(options), seed, day);
  // The rules refuse a bad value, and name it.
  rules.start(config, seed);
  return { game: rules.game, config: jsonCopy(config), seed };
}
