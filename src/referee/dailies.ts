import { isDay } from '../core/calendar.js';
import { canonical } from '../core/canonical.js';
import { quote } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import { optionsOfQuery, queryOf, type Options } from '../core/identity.js';
import type { RefereedManifest } from '../core/manifest.js';
import type { BoardName } from '../core/protocol/boards.js';
import type { Feat } from '../core/rating.js';
import type { GameRecord } from '../core/record.js';
import { checkRecord, replay } from '../core/replay.js';
import { dailyGame, manifestNamed, type DailyGame } from '../daily/daily-game.js';
import { isTick, TICKS_PER_SECOND } from '../core/rules.js';
import { boardOfPuzzle, configOfPuzzle, hostsOptionsIn, isPuzzle, type Row } from './puzzles.js';
import { standingOf, type Standing } from './standing.js';

const MOST_KNOWN_GAMES = 300;
/** In characters of JSON. Options are copied several times, and kept with their game. */
const LONGEST_OPTIONS = 10_000;
/** In the units of `Rules.effort`: some 30 ms. */
const QUICK_EFFORT = 20_000;
/** Well above what the fastest people keep up. */
const MOST_MOVES_A_SECOND = 20;

/** What a daily game's record has come to. */
export interface DailyVerdict extends Standing {
  board: BoardName;
}

type Day = Pick<BoardName, 'day' | 'series'> & { beforeCostly?: BeforeCostly; row?: Row };

/** Called before work of some kind that takes more than a few milliseconds. It may throw, to put that off. */
export type BeforeCostly = (kind: string) => void;

interface KnownGame extends DailyGame {
  start: unknown;
}

/** Making a level takes far longer than replaying its solution. The one that was used last comes last. */
const knownGames = new Map<string, KnownGame>();

async function dailyGameOf(
  manifest: RefereedManifest,
  { day, series, row }: Day,
  options: Options,
): Promise<DailyGame> {
  if (!row) return dailyGame(manifest.name, { day, series, options });
  const config = await configOfPuzzle(manifest, { day, series }, options, row);
  return { game: manifest.rules.game, config, seed: `${series}@${day}` };
}

async function gameOf(manifest: RefereedManifest, day: Day, options = {}): Promise<KnownGame> {
  const { name, rules, isSlowToSetUp } = manifest;
  const key = JSON.stringify([name, day.day, day.series, options, day.row]);
  let known = knownGames.get(key);
  if (!known) {
    if (isSlowToSetUp?.(options)) day.beforeCostly?.(day.series ? `${name} in a series` : name);
    const game = await dailyGameOf(manifest, day, options);
    known = { ...game, start: rules.start(game.config, game.seed) };
  }
  knownGames.delete(key);
  if (knownGames.size >= MOST_KNOWN_GAMES) knownGames.delete(knownGames.keys().next().value!);
  knownGames.set(key, known);
  return known;
}

function essenceOf(manifest: RefereedManifest, config: unknown): Options {
  return manifest.essenceOf?.(config as Options) ?? (config as Options);
}

/** The options that give a config. */
function optionsIn(manifest: RefereedManifest, config: unknown): Options {
  const { ignored = [], unranked = [] } = manifest.particulars ?? {};
  const isOption = ([name]: [string, unknown]): boolean =>
    Object.hasOwn(manifest.usual, name) && ![...ignored, ...unranked].includes(name);
  return Object.fromEntries(Object.entries(essenceOf(manifest, config)).filter(isOption));
}

/** It names only the options that differ from those of the day's usual game. */
async function boardOf(manifest: RefereedManifest, day: Day, config: unknown): Promise<BoardName> {
  const usual = { ...manifest.usual, ...optionsIn(manifest, (await gameOf(manifest, day)).config) };
  const given = optionsIn(manifest, config);
  const differs = (name: string): boolean => canonical(given[name]) !== canonical(usual[name]);
  const { together = [] } = manifest.particulars ?? {};
  const own = Object.entries(given).filter(([name]) =>
    together.includes(name) ? together.some(differs) : differs(name),
  );
  const options = queryOf(Object.fromEntries(own)).slice(1);
  return { game: manifest.name, day: day.day, series: day.series, options };
}

/** A board's one true name, from any way of writing it. Throws for a game or option that does not exist. */
export async function boardNamed(
  wanted: BoardName,
  beforeCostly?: BeforeCostly,
): Promise<BoardName> {
  const manifest = await manifestNamed(wanted.game);
  const day = { day: wanted.day, series: wanted.series.trim().toLowerCase() };
  if (!wanted.options.trim()) return { game: manifest.name, ...day, options: '' };
  const given = optionsOfQuery(wanted.options);
  if (isPuzzle(manifest, given)) return boardOfPuzzle(manifest, day, given);
  const { config } = await gameOf(manifest, { ...day, beforeCostly }, given);
  return boardOf(manifest, { ...day, beforeCostly }, config);
}

/** The day and series that a record's seed claims. */
export function dayOfRecord(record: unknown): Pick<BoardName, 'day' | 'series'> {
  checkRecord(record);
  const [, series, day] = /^(.*)@(.{10})$/s.exec(record.seed) ?? [];
  if (day && isDay(day) && series === series.toLowerCase()) return { day, series };
  throw new ParlourError('not-daily', `The seed ${quote(record.seed)} is that of no daily game.`);
}

function refuseHelped(): never {
  throw new ParlourError('helped', 'A game that was played with help is not ranked.');
}

function refuseAsInhuman(reason: string): never {
  throw new ParlourError('bad-record', `No person has played this: ${reason}.`);
}

/** The clock starts with the first move. The last tick may reach beyond the end, which the feat rounds down. */
function checkPace(
  { rules, hasNoClock }: RefereedManifest,
  { moves }: GameRecord,
  { unit, value }: Feat,
): void {
  if (unit !== 'seconds' || hasNoClock) return;
  const ticks = moves.filter(isTick);
  const ticked =
    ticks.reduce((sum, { count }) => sum + count, 0) / (rules.realTime ? TICKS_PER_SECOND : 1);
  const count = moves.length - ticks.length;
  if (Math.min(ticked, value + 1) >= (count - 1) / MOST_MOVES_A_SECOND) return;
  refuseAsInhuman(`${count} moves in ${value} s are more than ${MOST_MOVES_A_SECOND} a second`);
}

async function replayDaily(
  { rules, computerCheck }: RefereedManifest,
  { config, seed, start }: KnownGame,
  record: GameRecord,
  beforeCostly?: BeforeCostly,
): Promise<unknown> {
  const { isComputersOwn } = (await computerCheck?.(config as Options)) ?? {};
  if (isComputersOwn) beforeCostly?.('computer players');
  return replay(
    { ...rules, start: () => start },
    { ...record, config, seed },
    (before, move, effort) => {
      if (effort > QUICK_EFFORT) beforeCostly?.('a long game');
      if (isComputersOwn?.(before, move) === false)
        refuseAsInhuman(`the computer player would not have made the move ${quote(move)}`);
    },
  );
}

function checkLength(options: Options): void {
  if (JSON.stringify(options).length <= LONGEST_OPTIONS) return;
  throw new ParlourError('bad-record', `The options have more than ${LONGEST_OPTIONS} characters.`);
}

async function gameAndBoard(
  manifest: RefereedManifest,
  day: Day,
  record: GameRecord,
): Promise<[KnownGame, BoardName]> {
  const options = day.row
    ? hostsOptionsIn(record.config as Options)
    : optionsIn(manifest, record.config);
  checkLength(options);
  const game = await gameOf(manifest, day, options);
  const { config } = game;
  if (canonical(essenceOf(manifest, config)) !== canonical(essenceOf(manifest, record.config)))
    throw new ParlourError('not-daily', `This is not the ${manifest.title} of ${day.day}.`);
  const board = day.row ? boardOfPuzzle(manifest, day, options) : boardOf(manifest, day, config);
  return [game, await board];
}

/** The name of a record's game, if it can be judged only with a calendar's row. */
export async function calendarOfRecord({ game, config }: GameRecord): Promise<string | undefined> {
  const manifest = await manifestNamed(game);
  return isPuzzle(manifest, config as Options) ? manifest.name : undefined;
}

/**
 * Works the day's game out anew, and replays a record's moves in it. The record's config only says
 * which board is meant: one with other options than the usual has a board of its own.
 */
export async function judgeDaily(
  record: GameRecord,
  beforeCostly?: BeforeCostly,
  row?: Row,
): Promise<DailyVerdict> {
  const day = { ...dayOfRecord(record), beforeCostly, row };
  const manifest = await manifestNamed(record.game);
  if (!row && isPuzzle(manifest, record.config as Options))
    throw new ParlourError('no-calendar', `There is no calendar of ${manifest.title} here.`);
  if ((record.config as Options).helped) refuseHelped();
  const [game, board] = await gameAndBoard(manifest, day, record);
  const { rules, measure } = manifest;
  const state = await replayDaily(manifest, game, record, beforeCostly);
  const outcome = rules.outcome(state);
  if (outcome === 'playing') throw new ParlourError('unfinished', 'The game has not ended.');
  if (measure.isHelped(state)) refuseHelped();
  const standing = standingOf(manifest, state);
  if (standing.feat) checkPace(manifest, record, standing.feat);
  return { board, ...standing };
}
