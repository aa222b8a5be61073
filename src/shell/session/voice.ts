import type { ErrorCode } from '../../core/errors.js';
import type { Voice } from '../contract/context.js';

export interface VoiceOwner {
  root(): ParentNode | null;
  changed(): void;
  reported(code: ErrorCode, message: string): void;
}

/** What the player is told below the board, and what a screen reader hears. */
export class StatusLine implements Voice {
  status = '';
  notice = '';
  #unspoken: string[] = [];
  readonly #owner: VoiceOwner;

  constructor(owner: VoiceOwner) {
    this.#owner = owner;
  }

  say(text: string): void {
    this.show(text);
    this.announce(text);
  }

  show(text: string): void {
    this.status = text;
    this.#owner.changed();
  }

  announce(text: string): void {
    if (this.#unspoken.push(text) > 1) return;
    queueMicrotask(() => this.#speak('.announcement', this.#unspoken.splice(0).join(' ')));
  }

  /** Announces a longer text, which the next move does not replace. */
  explain(text: string): void {
    this.#speak('.explanation', text);
  }

  report(code: ErrorCode, message: string, notice?: string): void {
    if (notice) this.warn(notice);
    this.#owner.reported(code, message);
  }

  warn(notice: string): void {
    this.notice = notice;
    this.announce(notice);
    this.#owner.changed();
  }

  dismiss(notice = this.notice): void {
    if (!notice || notice !== this.notice) return;
    this.notice = '';
    this.#owner.changed();
  }

  /** A modal dialog silences all that is outside it, so each has a live region of its own. */
  #speak(region: string, text: string): void {
    const regions = this.#owner.root()?.querySelectorAll(`:is(.frame, dialog[open]) > ${region}`);
    const node = [...(regions ?? [])].at(-1);
    // A live region says nothing if its text stays the same.
    if (node) node.textContent = text === node.textContent ? `${text}\u00a0` : text;
  }
}
