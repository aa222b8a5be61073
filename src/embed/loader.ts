import { TAGS, watchDocument } from './page.js';

/** Replaced by the build with the name of Lit's file. */
declare const PARLOUR_LIT: string;

/** How far from the screen a game starts to load. */
const NEARNESS = '800px';

const script = document.currentScript as HTMLScriptElement | null;
const ownFolder = script?.dataset.base?.replace(/\/?$/, '/') ?? script?.src ?? '';
const base = new URL(ownFolder, document.baseURI);
const waiting = TAGS.map((tag) => `${tag}:not(:defined)`).join();
let hasFallenBack = false;

/** Modules from another origin need CORS headers, which a plain file server lacks. A classic script does not. */
function fallBack(): void {
  if (hasFallenBack) return;
  hasFallenBack = true;
  const everything = document.createElement('script');
  everything.src = new URL('parlour.all.js', base).href;
  everything.nonce = script?.nonce ?? '';
  document.head.append(everything);
}

function importFile<Module>(name: string): Promise<Module | void> {
  return import(/* @vite-ignore */ new URL(name, base).href).catch(fallBack);
}

async function load(tag: string): Promise<void> {
  if (!TAGS.includes(tag)) throw new Error(`Parlour has no game <${tag}>.`);
  // The game imports Lit itself, but only once it has arrived.
  void importFile(PARLOUR_LIT);
  void importFile(`${tag}/index.js`);
  await customElements.whenDefined(tag);
}

async function scan(): Promise<void> {
  document.querySelectorAll(waiting).forEach((game) => nearness.observe(game));
  if (!document.querySelector('[data-parlour]')) return;
  (await importFile<typeof import('./placeholders.js')>('placeholders.js'))?.fillPlaceholders();
}

function reserveSpace(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `:where(${waiting},[data-parlour]:empty):where(:not([hidden])){display:block;height:var(--parlour-height,640px)}`,
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      nearness.unobserve(target);
      void load(target.localName);
    }
  },
  { rootMargin: NEARNESS },
);

reserveSpace();
watchDocument(scan);

// For games that the loader cannot see: in a shadow root, or hidden but scripted.
Object.assign(window, { Parlour: { load } });
