import type { TemplateResult } from 'lit';
import {
  anyText,
  choice,
  FramedElement,
  option,
  THEMES,
  tokenText,
  type Theme,
} from '../shell/index.js';
import { reportTo } from '../today/reports.js';
import { Desk } from './desk.js';
import { Tabs } from './tabs.js';
import { styles } from './styles.js';

const LOOKS = { definesGame: false };

/**
 * The desk of a site's owner: figures, boards, contests, words, and a log of what was done.
 *
 * @tag parlour-desk
 * @fires {CustomEvent<GameDetails['game-error']>} game-error - Something went wrong: see `code` and `message`.
 * @csspart frame - The whole desk.
 * @csspart header - The heading and the tabs.
 * @cssprop [--parlour-font=system-ui] - The font family.
 * @cssprop [--parlour-radius=14px] - The roundness of corners.
 * @cssprop --parlour-surface - The background.
 * @cssprop --parlour-text - The colour of text on it.
 * @cssprop --parlour-accent - The colour of main buttons and of the charts.
 * @cssprop --parlour-on-accent - The colour of text on main buttons.
 * @cssprop --parlour-focus - The colour of the focus ring.
 */
export class DeskElement extends FramedElement {
  /** @internal */
  protected readonly frameStyles = styles;

  /**
   * The address of the site's Parlour server.
   * @attr
   */
  @option(anyText) server: string | undefined;

  /**
   * A JSON Web Token with `role: "owner"`. To any other, the desk is closed.
   * @attr
   */
  @option(tokenText, LOOKS) token: string | undefined;

  /**
   * The colours.
   * @attr
   * @default 'auto'
   */
  @option(choice(THEMES), LOOKS) theme!: Theme;

  #desk: Desk = new Desk(this);
  #tabs = new Tabs(this.#desk);

  /** Settles when what is showing has been read and drawn, or the reason why it cannot be. */
  get ready(): Promise<void> {
    return this.updateComplete.then(() => this.#desk.settled());
  }

  /** @internal Another owner sees nothing of what the last one had open. */
  reopen(): void {
    this.#desk = new Desk(this);
    this.#tabs = new Tabs(this.#desk);
    this.requestUpdate();
  }

  /** @internal */
  complain(message: string): void {
    void this.updateComplete.then(() => reportTo(this, 'desk', 'bad-attribute', message));
  }

  protected override render(): TemplateResult {
    return this.#tabs.render(this.theme);
  }
}
