/** The text of a style sheet. */
export type Styles = string;

/** Marks CSS for the formatter and the build's minifier. */
export const css: (text: TemplateStringsArray) => Styles = String.raw;

const sheets = new Map<Styles, CSSStyleSheet>();

/** Constructed sheets are shared by all elements, and pass any content security policy. */
export function adoptStyles(root: ShadowRoot, styles: Styles[]): void {
  root.adoptedStyleSheets = styles.map((text) => {
    if (!sheets.has(text)) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      sheets.set(text, sheet);
    }
    return sheets.get(text)!;
  });
}
