import firstLoads from 'parlour:first-loads';
import { TAGS } from '../catalogue.js';
import { FirstLoader } from './first-load.js';
import { reserveGamesPage, reserveSpace } from './reserve-space.js';
import { scriptFor } from './scripts.js';
import { fillPlaceholders, watchDocument } from '../shell/page/placeholders.js';
import { tagNamed } from './tag-named.js';

/** How far from the screen a game starts to load. */
const NEARNESS = '800px';

const loader = new FirstLoader(firstLoads);
const waiting = TAGS.map((tag) => `${tag}:not(:defined)`).join();
const requested = new Set<string>();

/** The game asks for its translation itself, but only once it has arrived. */
function fetchLanguage(tag: string, element: Element): void {
  const [language] = (element.closest<HTMLElement>('[lang]')?.lang ?? '').split(/[-_]/);
  void loader.announce(`${tag} ${language.toLowerCase()}`);
}

async function load(tag: string, element = document.querySelector(tag)): Promise<void> {
  if (!TAGS.includes(tag)) throw new Error(`Parlour has no game <${tag}>.`);
  const optionOf = (name: string): unknown =>
    element && (Reflect.get(element, name) ?? element.getAttribute(name));
  if (!requested.has(tag) && !customElements.get(tag)) loader.insist(scriptFor(tag, optionOf));
  requested.add(tag);
  if (element) fetchLanguage(tag, element);
  await customElements.whenDefined(tag);
}

/** The script with everything in it replaces `Parlour` with its own. */
async function fetchReader(): Promise<typeof import('./dailies.js')> {
  return ((await loader.fetch('dailies')) as typeof import('./dailies.js')) ?? window.Parlour;
}

/** The observer would say so only after the next frame. */
function isOnScreen(game: Element): boolean {
  const { top, bottom, left, right } = game.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
}

function scan(): void {
  fillPlaceholders(tagNamed);
  document.querySelectorAll('parlour-today:not(:defined)').forEach(reserveGamesPage);
  for (const game of document.querySelectorAll(waiting)) {
    // A link's game comes into sight by itself.
    if (isOnScreen(game) || location.search.includes(`parlour-${game.localName}`))
      void load(game.localName, game);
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
