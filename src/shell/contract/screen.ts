import type { CSSResult, TemplateResult } from 'lit';
import type { Translate } from '../text/translation.js';
import type { Action } from './action.js';
import type { ScreenContext } from './context.js';
import type { Panels } from './panels.js';
import type { CommonSettings } from './settings.js';

/** What an element shows. One instance lives until an attribute that defines the game changes. */
export abstract class ElementScreen<Settings extends object = object> {
  abstract readonly styles: CSSResult[];
  abstract readonly text: Translate<'title' | 'goal'>;
  /** Keys for the actions that every screen has. */
  readonly shortcuts: Partial<Record<'help' | 'sound' | 'settings', string[]>> = { help: ['F1'] };
  /** The ids of the few actions whose keys a screen reader is told, when the board first gets the focus. */
  readonly mainActions: string[] = [];

  constructor(readonly context: ScreenContext<Settings>) {}

  /** Draws the board. The element with `data-focus` gets the focus when it would be lost. */
  abstract render(): TemplateResult;
  abstract loadPanels(): Promise<Panels>;

  get title(): string {
    return this.text('title');
  }

  /** The goal in one sentence, shown until the first move. */
  get goal(): string {
    return this.text('goal');
  }

  /** Spoken before those keys. */
  get steering(): string {
    return this.context.text('arrowsMove');
  }

  /** Its own settings, with the defaults that attributes give. */
  get defaults(): Settings {
    return {} as Settings;
  }

  get settings(): Settings & CommonSettings {
    return this.context.settings;
  }

  get actions(): Action[] {
    return [];
  }

  /** Loads what the first drawing needs. Storage and settings are ready. */
  prepare?(): Promise<void>;

  /** The element is on the page. The signal ends when it leaves, or opens anew. */
  connected?(signal: AbortSignal): void;

  /** The DOM has been brought up to date. */
  updated?(): void;

  /** Gets a key before the actions do, and says whether it used it. Letters are in lower case. */
  keyDown?(key: string, event: KeyboardEvent): boolean;
}
