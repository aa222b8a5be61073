import type { CSSResult } from 'lit';

/** Always true. Dark Reader takes it for rules about paper, and so leaves our colours alone. */
const EVERY_MEDIUM = 'print, not print';

const sheets = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A sheet works only in the document whose window made it. */
function sheetFor(page: Document, style: CSSResult): CSSStyleSheet {
  const known = sheets.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  const sheet = known.get(style) ?? new page.defaultView!.CSSStyleSheet();
  if (!known.has(style)) sheet.replaceSync(`@media ${EVERY_MEDIUM} {${style.cssText}}`);
  sheets.set(page, known.set(style, sheet));
  return sheet;
}

export function adoptStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const page = root.ownerDocument;
  if (page.defaultView) root.adoptedStyleSheets = styles.map((style) => sheetFor(page, style));
}
