import { isDay } from '../core/calendar.js';
import { canonical } from '../core/canonical.js';
import { quote } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import { queryOf, type Options } from '../core/identity.js';
import { featOf, type BuiltInManifest } from '../core/manifest.js';
import type { BoardName } from '../core/protocol/boards.js';
import type { Feat } from '../core/rating.js';
import type { GameRecord } from '../core/record.js';
import { checkRecord, replay } from '../core/replay.js';
import { dailyGame, manifestNamed, type DailyGame } from '../daily/daily-game.js';

const MOST_KNOWN_GAMES = 200;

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
  { name }: BuiltInManifest,
  { day, series }: Day,
  options = {},
): Promise<DailyGame> {
  const key = JSON.stringify([name, day, series, options]);
  const game = knownGames.get(key) ?? (await dailyGame(name, { day, series, options }));
  if (knownGames.size >= MOST_KNOWN_GAMES) knownGames.clear();
  knownGames.set(key, game);
  return game;
}

function essenceOf(manifest: BuiltInManifest, config: unknown): Options {
  return manifest.essenceOf?.(config as Options) ?? (config as Options);
}

/** The options that give a config. */
function optionsIn(manifest: BuiltInManifest, config: unknown): Options {
  const { ignored = [], unranked = [] } = manifest.particulars ?? {};
  const isOption = ([name]: [string, unknown]): boolean =>
    Object.hasOwn(manifest.usual, name) && ![...ignored, ...unranked].includes(name);
  return Object.fromEntries(Object.entries(essenceOf(manifest, config)).filter(isOption));
}

/** It names only the options that differ from those of the day's usual game. */
async function boardOf(manifest: BuiltInManifest, day: Day, config: unknown): Promise<BoardName> {
  const usual = { ...manifest.usual, ...optionsIn(manifest, (await gameOf(manifest, day)).config) };
  const given = optionsIn(manifest, config);
  const differs = (name: string): boolean => canonical(given[name]) !== canonical(usual[name]);
  const { together = [] } = manifest.particulars ?? {};
  const own = Object.entries(given).filter(([name]) =>
    together.includes(name) ? together.some(differs) : differs(name),
  );
  return { game: manifest.name, ...day, options: queryOf(Object.fromEntries(own)).slice(1) };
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
  const manifest = await manifestNamed(wanted.game);
  const day = { day: wanted.day, series: wanted.series.trim().toLowerCase() };
  if (!wanted.options.trim()) return { game: manifest.name, ...day, options: '' };
  const pairs = [...new URLSearchParams(wanted.options.toLowerCase())];
  const given = Object.fromEntries(
    pairs.map(([name, text]) => [name.trim(), readValue(text.trim())]),
  );
  return boardOf(manifest, day, (await gameOf(manifest, day, given)).config);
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
  const manifest = await manifestNamed(record.game);
  if ((record.config as Options).helped) refuseHelped();
  const { config, seed } = await gameOf(manifest, day, optionsIn(manifest, record.config));
  if (canonical(essenceOf(manifest, config)) !== canonical(essenceOf(manifest, record.config))) {
    throw new ParlourError('not-daily', `This is not the ${manifest.title} of ${day.day}.`);
  }
  const { rules, measure } = manifest;
  const state = replay(rules, { ...record, config, seed });
  const outcome = rules.outcome(state);
  if (outcome === 'playing') throw new ParlourError('unfinished', 'The game has not ended.');
  if (measure.isHelped(state)) refuseHelped();
  const isLost = outcome === 'lost';
  const feat = featOf(manifest, state);
  const isRanked = !isLost || (measure.ranksLoss?.(state) ?? feat.unit === 'points');
  return { board: await boardOf(manifest, day, config), isLost, feat: isRanked ? feat : undefined };
}
