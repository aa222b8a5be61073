import type { CatalogueEntry } from '../catalogue.js';
import { LANGUAGES } from '../core/languages.js';
import { BUILT_IN } from './built-in.js';
import { LATE_PARTS } from './late-parts.js';

/** The network counts as idle when nothing has come for this long. */
const QUIET_MS = 1000;

function networkIdle(): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      if (document.readyState !== 'complete') return wait();
      arrivals.disconnect();
      resolve();
    };
    let timer: ReturnType<typeof setTimeout>;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(end, QUIET_MS);
    };
    const arrivals = new PerformanceObserver(wait);
    arrivals.observe({ type: 'resource' });
    // A page that polls is never quiet.
    setTimeout(() => arrivals.disconnect(), 10 * QUIET_MS);
    wait();
  });
}

/** One game after the other, so that a reader's own request is held up by little. */
export async function fetchAhead(
  games: CatalogueEntry[],
  language: string,
  signal: AbortSignal,
): Promise<void> {
  const translation = LANGUAGES.find((known) => known === language.split('-')[0]);
  await networkIdle();
  try {
    for (const { name } of games) {
      if (!signal.aborted)
        await Promise.all([BUILT_IN[name]?.load(), ...(LATE_PARTS[name]?.(translation) ?? [])]);
    }
  } catch {
    addEventListener('online', () => void fetchAhead(games, language, signal), {
      signal,
      once: true,
    });
  }
}
