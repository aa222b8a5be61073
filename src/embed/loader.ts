import { TAGS, watchDocument } from './page.js';
import { fillPlaceholders } from './placeholders.js';
import { reserveGamesPage, reserveSpace } from './reserve-space.js';
import { scriptFolder } from './script-folder.js';
import { scriptFor } from './scripts.js';

/** How far from the screen a game starts to load. */
const NEARNESS = '800px';

const RETRY_MS = 5000;

const script = document.currentScript;
const folder = scriptFolder();
const waiting = TAGS.map((tag) => `${tag}:not(:defined)`).join();
const requested = new Set<string>();
let fallback: Promise<unknown> | undefined;

/** Modules from another origin need CORS headers, which a plain file server lacks. A classic script does not. */
function fallBack(): Promise<unknown> {
  return (fallback ??= new Promise((onload, onerror) => {
    const address = { src: `${folder}parlour.all.js`, nonce: script?.nonce ?? '' };
    document.head.append(
      Object.assign(document.createElement('script'), address, { onload, onerror }),
    );
  }).catch(() => {
    fallback = undefined;
    throw new Error(`Parlour could not be fetched from ${folder}.`);
  }));
}

/** A browser may remember an import that has failed, so each try has an address of its own. */
async function fetchGame(name: string, tries = 0): Promise<void> {
  try {
    await import(/* @vite-ignore */ `${folder}${name}.js${tries ? `?try=${tries}` : ''}`).catch(
      fallBack,
    );
  } catch {
    setTimeout(() => fetchGame(name, tries + 1), RETRY_MS);
  }
}

/** The game asks for its translation itself, but only once it has arrived. */
function fetchLanguage(tag: string, element: Element): void {
  const language = /^(de|es|fr|ja)(?![a-z])/i.exec(
    element.closest<HTMLElement>('[lang]')?.lang ?? '',
  );
  if (!language) return;
  import(/* @vite-ignore */ `${folder}parts/${tag}-${language[0].toLowerCase()}.js`).catch(
    () => undefined,
  );
}

async function load(tag: string, element = document.querySelector(tag)): Promise<void> {
  if (!TAGS.includes(tag)) throw new Error(`Parlour has no game <${tag}>.`);
  if (!requested.has(tag) && !customElements.get(tag)) void fetchGame(scriptFor(tag, element));
  requested.add(tag);
  if (element) fetchLanguage(tag, element);
  await customElements.whenDefined(tag);
}

/** The script with everything in it replaces `Parlour` with its own. */
function fetchReader(): Promise<typeof import('./dailies.js')> {
  return import(/* @vite-ignore */ `${folder}dailies.js`).catch(() =>
    fallBack().then(() => window.Parlour),
  );
}

/** The observer would say so only after the next frame. */
function isOnScreen(game: Element): boolean {
  const { top, bottom, left, right } = game.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
}

function scan(): void {
  fillPlaceholders();
  document.querySelectorAll('parlour-today:not(:defined)').forEach(reserveGamesPage);
  for (const game of document.querySelectorAll(waiting)) {
    if (isOnScreen(game)) void load(game.localName, game);
    else nearness.observe(game);
  }
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      nearness.unobserve(target);
      void load(target.localName, target);
    }
  },
  { rootMargin: NEARNESS },
);

reserveSpace(waiting);
watchDocument(scan);

window.Parlour = {
  // For games that the loader cannot see: in a shadow root, or hidden but scripted.
  load: (tag) => load(tag),
  readDailies: async (query) => (await fetchReader()).readDailies(query),
};
