import { translate } from '../text/translation.js';
import { messages } from './messages.js';

/** The markup for a page. The loader is this page's own, or else where the guides put it. */
export function snippetWith(element: string): string {
  const loader = [...document.scripts].find(({ src }) => /\/parlour(\.all)?\.js(\?|$)/.test(src));
  return `<script src="${loader?.src ?? '/parlour/parlour.js'}" defer></script>\n${element}`;
}

export function loaderHint(language: string): string {
  return translate(language, messages, 'loaderHint');
}
