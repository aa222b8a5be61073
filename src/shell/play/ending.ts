import type { Subscriber } from '../../core/match.js';
import { html, type TemplateResult } from 'lit';
import type { GameContext } from '../contract/context.js';
import { isPrompt } from '../storage/patience.js';
import { renderCover } from '../view/frame.js';
import { messages, renderEndSlots } from '../view/outcome.js';

/** After this long without the full panel, the plain one stands in. */
const PATIENCE_MS = 1500;

interface Panel {
  render(): TemplateResult;
}

/** Makes the full panel, once the board has come to rest. */
export type PanelMaker = (justEnded: boolean) => Promise<Panel & { shown(): void }>;

/** Shows the outcome over the board: with the full panel, or plainly while that cannot be had. */
export class EndingCover implements Subscriber {
  readonly #context: GameContext;
  readonly #load: () => Promise<PanelMaker>;
  #loading: Promise<PanelMaker> | undefined;
  #panel: Panel | undefined;
  /** Ends when what is being prepared is no longer wanted. */
  #showing: AbortController | undefined;

  constructor(context: GameContext, load: () => Promise<PanelMaker>) {
    this.#context = context;
    this.#load = load;
  }

  load(): Promise<PanelMaker> {
    return (this.#loading ??= this.#context.insist(this.#load));
  }

  began(): void {
    this.show();
  }

  replayChanged(): void {
    this.show();
  }

  moved(): void {
    if (this.#context.match.isOver) this.show(true);
  }

  show(justEnded = false): void {
    const { match, isReplaying } = this.#context;
    this.hide();
    if (match.isOver && !isReplaying) void this.#prepare(justEnded);
  }

  hide(): void {
    this.#showing?.abort();
    this.#set(undefined);
  }

  render(): TemplateResult | undefined {
    return this.#panel?.render();
  }

  async #prepare(justEnded: boolean): Promise<void> {
    const { signal } = (this.#showing = new AbortController());
    if (!(await isPrompt(this.load(), PATIENCE_MS)) && !signal.aborted) this.#showPlain();
    const makePanel = await this.load();
    const panel = !signal.aborted && (await makePanel(justEnded));
    if (!panel || signal.aborted) return;
    await this.#set(panel);
    panel.shown();
  }

  #showPlain(): void {
    const { match, text, number, translator, voice, start } = this.#context;
    const words = translator(messages);
    const [title, score] = [
      words(match.outcome as 'won'),
      `${text('score')} ${number(match.score)}`,
    ];
    voice.announce(`${title} ${score}`);
    const detail = html`${score}<br />${renderEndSlots(match.outcome)}`;
    this.#set({
      render: () => renderCover(title, detail, words('playAgain'), () => start(), 'ending'),
    });
  }

  #set(panel: Panel | undefined): Promise<unknown> {
    this.#panel = panel;
    return this.#context.requestUpdate();
  }
}
