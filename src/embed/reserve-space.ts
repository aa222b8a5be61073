import { NAMES } from '../catalogue.js';
import { HEIGHT } from '../shell/view/usual-height.js';
import { readGameList } from '../today/game-list.js';
import { columnsFor, heightOf, NARROW_LAYOUT, WIDE, WIDE_LAYOUT } from '../today/measures.js';

const sheet = new CSSStyleSheet();
const reservedLists = new Set<string | null>();

/** Keeps the page from shifting when the elements that match `waiting` are defined. */
export function reserveSpace(waiting: string): void {
  sheet.replaceSync(
    `:where(${waiting},[data-parlour]:empty):where(:not([hidden])){display:block;height:${HEIGHT}}` +
      ':where(parlour-today:not(:defined)){height:auto;container-type:inline-size}' +
      'parlour-today:not(:defined)>*{display:none}',
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** A games page is as high as its cards, so each list of games has rules of its own. */
export function reserveGamesPage(page: Element): void {
  const list = page.getAttribute('games');
  if (reservedLists.has(list)) return;
  reservedLists.add(list);
  // A name with a hyphen is taken for a game that the page is about to define.
  const expected = (name: string): string | undefined =>
    name.includes('-') || NAMES.includes(name) ? name : undefined;
  const count = readGameList(list, expected).games.length;
  const listing = list === null ? ':not([games])' : `[games="${CSS.escape(list)}"]`;
  const rule = (height: number): string =>
    `parlour-today${listing}:not(:defined)::before{content:"";display:block;height:${height}px}`;
  const wideHeight = heightOf(WIDE_LAYOUT, Math.ceil(count / columnsFor(count)));
  sheet.insertRule(`@container (width>=${WIDE}px){${rule(wideHeight)}}`);
  sheet.insertRule(rule(heightOf(NARROW_LAYOUT, count)));
}
