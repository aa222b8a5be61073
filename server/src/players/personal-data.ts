// What the server holds about a player, for a request to see it.
import { sql } from 'kysely';
import type { BoardName, Feat, Unit } from 'parlour-elements/referee';
import { featOf } from '../boards/worth.js';
import type { Database } from '../database/schema.js';
import { readPlayer } from './players.js';

const ROWS_ON_PAGE = 200;
const LONGEST_TEXT = 20_000;

interface Result extends Partial<BoardName> {
  contest?: string;
  feat?: Feat;
  isShown: boolean;
}

interface Progress {
  name: string;
  bytes: number;
  /** Left out where it is long, as a skin is. */
  text: string | null;
}

export interface PersonalData {
  name?: string;
  results: Result[];
  progress: Progress[];
  hasMore: boolean;
}

interface Row {
  board: string;
  worth: number | null;
  former_worth: number | null;
  unit: Unit | null;
}

function resultOf({ worth, former_worth, unit }: Row): Result {
  const known = worth ?? former_worth;
  return {
    feat: known === null ? undefined : featOf(Number(known), unit),
    isShown: worth !== null,
  };
}

function entryOf(row: Row): Result {
  const [game, day, series, options] = JSON.parse(row.board) as string[];
  return { game, day, series, options, ...resultOf(row) };
}

function readRows(
  database: Database,
  table: 'parlour_entries' | 'parlour_attempts',
  player: string,
  offset: number,
): Promise<Row[]> {
  return database
    .selectFrom(table)
    .select(['board', 'worth', 'former_worth', 'unit'])
    .where('player', '=', player)
    .orderBy('board')
    .limit(ROWS_ON_PAGE)
    .offset(offset)
    .execute();
}

function readProgress(database: Database, player: string, offset: number): Promise<Progress[]> {
  return database
    .selectFrom('parlour_items')
    .select([
      'name',
      'bytes',
      sql<string | null>`case when bytes <= ${LONGEST_TEXT} then body end`.as('text'),
    ])
    .where('player', '=', player)
    .where((item) => item('body', 'is not', null).or('pieces', 'is not', null))
    .orderBy('key')
    .limit(ROWS_ON_PAGE)
    .offset(offset)
    .execute();
}

/** Pages count from 1. */
export async function readPersonalData(
  database: Database,
  id: string,
  page: number,
): Promise<PersonalData> {
  const offset = (page - 1) * ROWS_ON_PAGE;
  const entries = await readRows(database, 'parlour_entries', id, offset);
  const attempts = await readRows(database, 'parlour_attempts', id, offset);
  const progress = await readProgress(database, id, offset);
  return {
    name: (await readPlayer(database, id))?.name ?? undefined,
    results: [
      ...entries.map(entryOf),
      ...attempts.map((row) => ({ contest: row.board, ...resultOf(row) })),
    ],
    progress,
    hasMore: [entries, attempts, progress].some(({ length }) => length === ROWS_ON_PAGE),
  };
}
