import type { Selectable } from 'kysely';
import { LRUCache } from 'lru-cache';
import { manifestNamed, type Contest, type Deal } from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';
import { Refused } from '../refusal.js';

/** For this long, a process may let moves pass that another has closed the contest to. No result does. */
const FRESH_MS = 1000;

export type StoredContest = Selectable<Tables['parlour_contests']>;

export function statusOf(contest: StoredContest, now = Date.now()): Contest['status'] {
  if (contest.is_final || now >= contest.closes) return 'closed';
  return now < contest.opens ? 'planned' : 'open';
}

export function checkOpen(contest: StoredContest, now: number): void {
  const status = statusOf(contest, now);
  if (status === 'planned') throw new Refused(409, 'not-open', 'The contest has not opened yet.');
  if (status === 'closed') throw new Refused(409, 'closed', 'The contest has closed.');
}

/** `holds` keeps it as it is until the transaction ends. */
export async function findContest(
  database: Database,
  id: string,
  holds = false,
): Promise<StoredContest | undefined> {
  const query = holds
    ? database.updateTable('parlour_contests').set({ id }).where('id', '=', id).returningAll()
    : database.selectFrom('parlour_contests').selectAll().where('id', '=', id);
  return query.executeTakeFirst();
}

export async function readContest(
  ...search: Parameters<typeof findContest>
): Promise<StoredContest> {
  const contest = await findContest(...search);
  if (contest) return contest;
  throw new Refused(404, 'no-contest', 'There is no such contest.');
}

/** The seed leaves the server here alone, and only once the contest is final. */
export async function describe(contest: StoredContest): Promise<Contest> {
  const { id, title, game, is_final } = contest;
  const manifest = await manifestNamed(game).catch(() => undefined);
  return {
    ...{ id, title, game, options: JSON.parse(contest.options), guests: !!contest.guests },
    opens: new Date(contest.opens).toISOString(),
    closes: new Date(contest.closes).toISOString(),
    status: statusOf(contest),
    // The site's module may no longer have the game.
    tag: manifest?.tag ?? '',
    attributes: manifest?.attributes ?? {},
    rules: manifest?.rules.game ?? game,
    now: Date.now(),
    seed: is_final ? (JSON.parse(contest.deal) as Deal).seed : undefined,
  };
}

export class Contests {
  readonly #recent = new LRUCache<string, StoredContest>({
    max: 1000,
    ttl: FRESH_MS,
    ignoreFetchAbort: true,
    fetchMethod: (id) => readContest(this.database, id),
  });

  constructor(private readonly database: Database) {}

  /** One that is past its time is made final. That waits for the results which are being stored. */
  async read(id: string): Promise<StoredContest> {
    const contest = await readContest(this.database, id);
    if (contest.is_final || statusOf(contest) !== 'closed') return contest;
    await this.database
      .updateTable('parlour_contests')
      .set({ is_final: 1 })
      .where('id', '=', id)
      .where('closes', '<=', Date.now())
      .execute();
    return readContest(this.database, id);
  }

  /** Asked for each move. */
  async checkOpen(id: string, now: number): Promise<void> {
    const recent = await this.#recent.forceFetch(id);
    if (statusOf(recent, now) !== 'open') checkOpen(await readContest(this.database, id), now);
  }

  changed(id: string): void {
    this.#recent.delete(id);
  }
}
