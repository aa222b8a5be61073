import type { CSSResult, TemplateResult } from 'lit';

/** What a game adds to the panel at its end. Each part has a default. */
export interface Ending {
  title?: string;
  /** Labelled figures, in place of the score and the personal best. */
  figures?: [label: string, value: string | number][];
  detail?: TemplateResult | string;
  /** A summary for sharing that gives nothing away, in place of the points. */
  share?: string;
  /** In place of "Play again". */
  next?: { label: string; run(): void };
}

/** A game's share of the dialogs, loaded on first use. */
export interface Panels {
  styles?: CSSResult[];
  /** The rules, with pictures. The shell adds the keys. */
  help(): TemplateResult;
  /** The game's own settings, made with `fields.ts`. */
  settings?(): TemplateResult;
  /** The heading for a category of the statistics. */
  categoryName(category: string): string;
  ending?(): Ending;
}
