import type { ErrorCode } from '../../core/errors.js';
import type { Voice } from '../contract/context.js';

export interface VoiceOwner {
  changed(): void;
  reported(code: ErrorCode, message: string): void;
}

/** What the player is told below the board, and what a screen reader hears. */
export class StatusLine implements Voice {
  /** As a node, it changes without a render. */
  readonly announcement = new Text();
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
    queueMicrotask(() => {
      const spoken = this.#unspoken.splice(0).join(' ');
      // A live region says nothing if its text stays the same.
      this.announcement.data = spoken === this.announcement.data ? `${spoken}\u00a0` : spoken;
    });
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

  /** With a `notice`, only if it is that one. */
  dismiss(notice = this.notice): void {
    if (!notice || notice !== this.notice) return;
    this.notice = '';
    this.#owner.changed();
  }
}
