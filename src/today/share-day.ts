import type { CatalogueEntry } from '../catalogue.js';
import { share, starsAsText } from '../shell/index.js';
import { figureOf } from './figure.js';
import type { Progress } from './progress.js';
import type { Wording } from './wording.js';

export interface DayToShare {
  games: CatalogueEntry[];
  progress: Progress;
  wording: Wording;
}

export interface Shared {
  way: Awaited<ReturnType<typeof share>>;
  text: string;
}

function lineOf({ progress, wording }: DayToShare, game: CatalogueEntry): string {
  const result = progress.resultOf(game, progress.today)!;
  const { stars, outcome } = result;
  const streak = progress.streakOf(game);
  const rating = stars ? starsAsText(stars) : '✓';
  return [
    `${outcome === 'lost' ? '✗' : rating} ${wording.title(game)}`,
    figureOf(wording.language, result),
    result.helped && wording.text('helped'),
    streak > 1 && wording.text('streak', { count: streak }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function textOf(day: DayToShare): string {
  const { games, progress, wording } = day;
  return [
    `${wording.text('title')} · ${wording.date(progress.today, { dateStyle: 'medium' })}`,
    ...progress.playedOn(games, progress.today).map((game) => lineOf(day, game)),
  ].join('\n');
}

export async function shareDay(day: DayToShare, url: string): Promise<Shared> {
  const text = textOf(day);
  return { way: await share({ text, url }), text: `${text}\n${url}` };
}
