import type { ContestPlan } from '../../src/core/protocol/contests.js';
import type { Deed, DeskContest, LogLine } from '../../src/core/protocol/desk.js';
import { ROWS_ON_PAGE } from '../../src/core/protocol/desk.js';
import type { GameRecord } from '../../src/core/record.js';
import { deskGames, judgeDaily, manifestNamed } from '../../src/referee.js';
import { banned, boardOf, ownResults, removed, rowsOf } from './boards.js';
import { figuresOf } from './figures.js';

/** It gets the body, the query, and the parts of the path. */
type Route = (body: never, query: Record<string, string>, path: string[]) => unknown;

const [blocked, allowed] = [new Set<string>(), new Set<string>()];
const contests = new Map<string, ContestPlan>();
const log: LogLine[] = [];
let turn = 0;

function carryOut(deed: Deed): object {
  const lists = { remove: removed, ban: banned, block: blocked, allow: allowed };
  const undone = { restore: [removed], unban: [banned], unlist: [blocked, allowed] };
  const value = 'player' in deed ? deed.player : deed.text;
  lists[deed.type as keyof typeof lists]?.add(value);
  undone[deed.type as keyof typeof undone]?.forEach((list) => list.delete(value));
  log.unshift({
    id: log.length + 1,
    at: Date.now(),
    by: 'You',
    deed,
    name: `Player ${+value + 1}`,
  });
  return { count: 1 };
}

async function contestOf([id, plan]: [string, ContestPlan]): Promise<DeskContest> {
  const [{ tag, attributes, rules }, now] = [await manifestNamed(plan.game), Date.now()];
  const status =
    now >= Date.parse(plan.closes) ? 'closed' : now >= Date.parse(plan.opens) ? 'open' : 'planned';
  return {
    ...plan,
    id,
    status,
    tag,
    attributes,
    rules: rules.game,
    now,
    entrants: 0,
    finishers: 0,
  };
}

async function enter({ name, record }: { name: string; record: GameRecord }): Promise<object> {
  const { board, isLost, feat } = await judgeDaily(record);
  const isNew = !ownResults.has(board.game);
  if (isNew && feat) ownResults.set(board.game, { player: 'own', name, isLost, feat });
  return { ...board, isNew };
}

async function standings(
  _: never,
  { contest, game, day, period, search = '', offset = '0' }: Record<string, string>,
): Promise<object> {
  const all = contest ? [] : await rowsOf(game, day, period);
  const rows = all.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
  return { total: rows.length, rows: rows.slice(+offset, +offset + ROWS_ON_PAGE) };
}

/** By method and the start of the path. */
export const ROUTES: Record<string, Route> = {
  'GET games': () => ({ games: [] }),
  'POST me': () => ({ turn, isKnown: true, entered: [] }),
  'PUT me': ({ name }: { name: string }) => ({ name, turn: (turn += turn % 2) }),
  'DELETE me': () => (ownResults.clear(), { deleted: true, turn: (turn |= 1) }),
  'POST entries': enter,
  'GET boards': (_, { series, options, period }, [, game, day]) =>
    boardOf({ game, day, series, options }, period),
  'GET desk/games': async () => ({ games: await deskGames() }),
  'GET desk/figures': (_, query) => figuresOf(query),
  'GET desk/boards': (_, { day }) => ({
    boards: ['qombi', 'sudoku'].map((game) => ({ game, day, series: '', options: '' })),
  }),
  'GET desk/standings': standings,
  'GET desk/words': () => ({ banned: [...banned], blocked: [...blocked], allowed: [...allowed] }),
  'GET desk/log': () => ({ lines: log.slice(0, ROWS_ON_PAGE - 1) }),
  'GET desk/contests': async () => ({ contests: await Promise.all([...contests].map(contestOf)) }),
  'POST desk/deeds': carryOut,
  'PUT contests': (plan: ContestPlan, _, [, id]) => (contests.set(id, plan), plan),
  'POST contests': (_, __, [, id]) =>
    Object.assign(contests.get(id)!, { closes: new Date().toISOString() }),
  'DELETE contests': (_, __, [, id]) => ({ deleted: contests.delete(id) }),
};
