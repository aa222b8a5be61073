import { boardNamed, type AnyMove, type RoomOptions } from 'parlour-elements/referee';
import { judgeEntry } from '../boards/judge.js';
import { readChanges } from '../progress/request.js';
import { asRefused, type Refused } from '../refusal.js';
import { loadGames } from '../rooms/games.js';

export interface Question {
  /** The module with the site's own games. */
  module: string | undefined;
  game: string;
  view: unknown;
  seat: number;
  options: RoomOptions;
}

async function think({ module, game, view, seat, options }: Question): Promise<AnyMove> {
  return (await loadGames(module)).get(game)!.think(view, seat, options);
}

const JOBS = { boardNamed, judgeEntry, readChanges, think };

export type Jobs = typeof JOBS;

/** An error loses its class on the way between threads, so a refusal travels as data. */
export type Report = { result: unknown } | Pick<Refused, 'status' | 'code' | 'message'>;

export default async function work([name, input]: [keyof Jobs, never]): Promise<Report> {
  try {
    return { result: await JOBS[name](input) };
  } catch (error) {
    const refused = asRefused(error);
    if (!refused) throw error;
    return { status: refused.status, code: refused.code, message: refused.message };
  }
}
