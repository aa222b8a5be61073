import {
  boardNamed,
  dayAt,
  dealContest,
  type AnyMove,
  type ContestPlan,
  type Deal,
  type RoomOptions,
} from 'parlour-elements/referee';
import { judgeEntry } from '../boards/judge.js';
import { asRefused, type Refused } from '../refusal.js';
import { loadGames } from '../rooms/games.js';
import { Piscina } from 'piscina';

/** Each thread loads the site's own for itself. */
const games = loadGames(Piscina.workerData.games);

export interface Question {
  game: string;
  view: unknown;
  seat: number;
  options: RoomOptions;
}

async function think({ game, view, seat, options }: Question): Promise<AnyMove> {
  return (await games).get(game)!.think(view, seat, options);
}

function deal({ game, options }: Pick<ContestPlan, 'game' | 'options'>): Promise<Deal> {
  return dealContest(game, options, dayAt(Date.now(), 'UTC'));
}

const JOBS = { boardNamed, deal, judgeEntry, think };

export type Jobs = typeof JOBS;

export interface Order {
  name: keyof Jobs;
  input: unknown;
  /** The job is given up as soon as it turns out to be costly. */
  isThrifty?: boolean;
}

/** An error loses its class on the way between threads, so a refusal travels as data. */
export interface Report {
  result?: unknown;
  refusal?: Pick<Refused, 'status' | 'code' | 'message'>;
  fault?: unknown;
  /** The kind of work before which a thrifty job was given up. */
  costlyKind?: string;
}

class Costly extends Error {}

function work({ name, input, isThrifty }: Order): Promise<Report> {
  const beforeCostly = (kind: string): void => {
    if (isThrifty) throw new Costly(kind);
  };
  return JOBS[name](input as never, beforeCostly).then(
    (result) => ({ result }),
    (error: unknown) => {
      if (error instanceof Costly) return { costlyKind: error.message };
      const refused = asRefused(error);
      if (!refused) return { fault: error };
      return { refusal: { status: refused.status, code: refused.code, message: refused.message } };
    },
  );
}

/** Waking a thread costs more than most replays, so it gets several at once. */
export default async function workThrough(orders: Order[]): Promise<Report[]> {
  const reports = [];
  await games;
  for (const order of orders) reports.push(await work(order));
  return reports;
}
