import { sql } from 'kysely';
import { addDays, dayAt, type Figures, type FiguresReport } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { TIME_FIGURE, TIME_STEP } from './store.js';

export interface Span {
  from: string;
  to: string;
  /** Empty for all games. */
  game: string;
}

/** By the name of the figure. */
type Sums = Map<string, number>;

/** The players of days that are not over, who have had no chance to come back. */
const NEWCOMERS = 'newcomer';

function medianOf(sums: Sums): number | undefined {
  const steps = [...sums]
    .filter(([figure]) => figure.startsWith(TIME_FIGURE))
    .map(([figure, count]) => ({ seconds: TIME_STEP ** +figure.slice(TIME_FIGURE.length), count }))
    .sort((one, other) => one.seconds - other.seconds);
  const total = steps.reduce((sum, { count }) => sum + count, 0);
  const secondsAt = (position: number): number =>
    steps.find(({ count }) => (position -= count) < 0)!.seconds;
  return total ? Math.round((secondsAt((total - 1) >> 1) + secondsAt(total >> 1)) / 2) : undefined;
}

function figuresOf(sums: Sums = new Map()): Figures {
  const sum = (figure: string): number => sums.get(figure) ?? 0;
  const share = (part: string, whole: string): number | undefined =>
    sum(whole) ? Math.min(1, sum(part) / sum(whole)) : undefined;
  return {
    starts: sum('start'),
    finishes: sum('finish'),
    finishedShare: share('finish', 'start'),
    medianSeconds: medianOf(sums),
    players: sum('player') + sum(NEWCOMERS),
    backInDay: share('back-in-day', 'player'),
    backInWeek: share('back-in-week', 'player'),
  };
}

async function sumsBy(
  database: Database,
  column: 'day' | 'game',
  { from, to, game }: Span,
): Promise<Map<string, Sums>> {
  const today = dayAt(Date.now(), 'UTC');
  const rows = await database
    .selectFrom('parlour_counts')
    .select([
      `${column} as name`,
      sql<string>`case when figure = 'player' and day >= ${today} then ${NEWCOMERS} else figure end`.as(
        'kind',
      ),
      sql<number>`sum(count)`.as('sum'),
    ])
    .where('day', '>=', from)
    .where('day', '<=', to)
    .$if(column === 'day', (query) => query.where('game', '=', game))
    .groupBy(['name', 'kind'])
    .execute();
  const all = new Map<string, Sums>();
  for (const { name, kind, sum } of rows)
    all.set(name, (all.get(name) ?? new Map()).set(kind, +sum));
  return all;
}

export async function readFigures(database: Database, span: Span): Promise<FiguresReport> {
  const [byDay, byGame] = [
    await sumsBy(database, 'day', span),
    await sumsBy(database, 'game', span),
  ];
  const days = [];
  for (let day = span.from; day <= span.to; day = addDays(day, 1))
    days.push({ day, ...figuresOf(byDay.get(day)) });
  const games = [...byGame].flatMap(([game, sums]) => (game ? { game, ...figuresOf(sums) } : []));
  return {
    total: figuresOf(byGame.get(span.game)),
    days,
    games: games.sort((one, other) => other.starts - one.starts),
  };
}
