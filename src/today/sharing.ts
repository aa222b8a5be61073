import type { CatalogueEntry } from '../catalogue.js';
import { share, starsAsText } from '../shell/index.js';
import { addressWithoutLinks } from './friend-link.js';
import type { Progress } from './progress.js';
import type { Wording } from './wording.js';

export interface DayToShare {
  games: CatalogueEntry[];
  progress: Progress;
  wording: Wording;
}

function lineOf({ progress, wording }: DayToShare, game: CatalogueEntry): string {
  const result = progress.resultOf(game, progress.today)!;
  const { stars, outcome } = result;
  const streak = progress.streakOf(game);
  const rating = stars ? starsAsText(stars) : '✓';
  return [
    `${outcome === 'lost' ? '✗' : rating} ${wording.title(game)}`,
    outcome !== 'lost' && wording.figure(result),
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

/** Shares today's results, and remembers how that went. */
export class Sharing {
  isCopied = false;
  /** What the player must copy, where the browser can neither share nor copy it. */
  manualText = '';
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  async share(day: DayToShare): Promise<void> {
    const [text, url] = [textOf(day), addressWithoutLinks(day.games)];
    const way = await share({ text, url });
    this.isCopied = way === 'copied';
    this.manualText = way === 'manual' ? `${text}\n${url}` : '';
    this.#changed();
  }

  reset(): void {
    this.isCopied = false;
    this.manualText = '';
  }
}
