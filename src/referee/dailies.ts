import type { CatalogueEntry } from '../catalogue.js';
import { isDay } from '../core/calendar.js';
import { canonical } from '../core/canonical.js';
import { quote } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import { queryOf, type Options } from '../core/identity.js';
import type { BoardName } from '../core/protocol/boards.js';
import type { Feat } from '../core/rating.js';
import type { GameRecord } from '../core/record.js';
import { checkRecord, replay } from '../core/replay.js';
import type { Rules } from '../core/rules.js';
import { dailyGame, entryNamed, type DailyGame } from '../daily/daily-game.js';
import * as games from '../games.js';
import { MEASURES } from './feats.js';

const MOST_KNOWN_GAMES = 200;
/** A minefield takes these together, or not at all. */
const FIELD_SIZE = ['columns', 'rows', 'mines'];

/** What a daily game's record has come to. */
export interface DailyVerdict {
  board: BoardName;
  isLost: boolean;
  feat?: Feat;
}

type Day = Pick<BoardName, 'day' | 'series'>;

/** Making a level takes far longer than replaying its solution. */
const knownGames = new Map<string, DailyGame>();

async function gameOf(
  { name }: CatalogueEntry,
  { day, series }: Day,
  options = {},
): Promise<DailyGame> {
  const key = JSON.stringify([name, day, series, options]);
  const game = knownGames.get(key) ?? (await dailyGame(name, { day, series, options }));
  if (knownGames.size >= MOST_KNOWN_GAMES) knownGames.clear();
  knownGames.set(key, game);
  return game;
}

/** The name of someone who plays alone is in the language of their page, and changes nothing. */
function withoutName(config: unknown): Options {
  const { players, ...rest } = config as Options;
  const isAlone = Array.isArray(players) && players.length === 1;
  return isAlone ? rest : (config as Options);
}

/** The options that give a config. The day picks the deal, and only the built-in levels are known. */
function optionsIn(entry: CatalogueEntry, config: unknown): Options {
  const isOption = ([name]: [string, unknown]): boolean =>
    Object.hasOwn(entry.options, name) && !['deal', 'levelset'].includes(name);
  return Object.fromEntries(Object.entries(withoutName(config)).filter(isOption));
}

/** It names only the options that differ from those of the day's usual game. */
async function boardOf(entry: CatalogueEntry, day: Day, config: unknown): Promise<BoardName> {
  const usual = { ...entry.options, ...optionsIn(entry, (await gameOf(entry, day)).config) };
  const given = optionsIn(entry, config);
  const differs = (name: string): boolean => canonical(given[name]) !== canonical(usual[name]);
  const own = Object.entries(given).filter(([name]) =>
    FIELD_SIZE.includes(name) ? FIELD_SIZE.some(differs) : differs(name),
  );
  return { game: entry.name, ...day, options: queryOf(Object.fromEntries(own)).slice(1) };
}

function readValue(text: string): unknown {
  try {
    return JSON.parse(text || 'true');
  } catch {
    return text;
  }
}

/** A board's one true name, from any way of writing it. Throws for a game or option that does not exist. */
export async function boardNamed(wanted: BoardName): Promise<BoardName> {
  const entry = entryNamed(wanted.game);
  const day = { day: wanted.day, series: wanted.series.trim().toLowerCase() };
  if (!wanted.options.trim()) return { game: entry.name, ...day, options: '' };
  const pairs = [...new URLSearchParams(wanted.options.toLowerCase())];
  const given = Object.fromEntries(
    pairs.map(([name, text]) => [name.trim(), readValue(text.trim())]),
  );
  return boardOf(entry, day, (await gameOf(entry, day, given)).config);
}

/** The day and series that a record's seed claims. */
export function dayOfRecord(record: unknown): Day {
  checkRecord(record);
  const [, series, day] = /^(.*)@(.{10})$/s.exec(record.seed) ?? [];
  if (day && isDay(day) && series === series.toLowerCase()) return { day, series };
  throw new ParlourError('not-daily', `The seed ${quote(record.seed)} is that of no daily game.`);
}

function refuseHelped(): never {
  throw new ParlourError('helped', 'A game that was played with help is not ranked.');
}

/**
 * Works the day's game out anew, and replays a record's moves in it. The record's config only says
 * which board is meant: one with other options than the usual has a board of its own.
 */
export async function judgeDaily(record: GameRecord): Promise<DailyVerdict> {
  const day = dayOfRecord(record);
  const entry = entryNamed(record.game);
  if ((record.config as Options).helped) refuseHelped();
  const { config, seed } = await gameOf(entry, day, optionsIn(entry, record.config));
  if (canonical(withoutName(config)) !== canonical(withoutName(record.config))) {
    throw new ParlourError('not-daily', `This is not the ${entry.title} of ${day.day}.`);
  }
  const rules = (games as unknown as Record<string, Rules>)[entry.rules];
  const state = replay(rules, { ...record, config, seed }) as never;
  const [measure, outcome] = [MEASURES[entry.name], rules.outcome(state)];
  if (outcome === 'playing') throw new ParlourError('unfinished', 'The game has not ended.');
  if (measure.isHelped(state)) refuseHelped();
  const isLost = outcome === 'lost';
  const feat = measure.feat?.(state) ?? { unit: 'points', value: rules.score(state) };
  const isRanked = !isLost || (measure.ranksLoss?.(state) ?? feat.unit === 'points');
  return { board: await boardOf(entry, day, config), isLost, feat: isRanked ? feat : undefined };
}
