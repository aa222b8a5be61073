import { jsonCopy } from '../core/checks.js';
import type { GameContext } from '../shell/index.js';
import { frozen } from './rules/json.js';

const DOCUMENT = 'draft';

interface Kept {
  match: string;
  /** As JSON, so that it is stored and merged as one. */
  text: string;
}

/** An author's draft. It is saved with the match, or beside a match that a server holds. */
export class Draft {
  readonly #context: GameContext;
  readonly #first: unknown;
  #kept: Partial<Kept> = {};

  constructor(context: GameContext, first: unknown) {
    [this.#context, this.#first] = [context, frozen(jsonCopy(first))];
  }

  get value(): unknown {
    const { match, room, isReplaying } = this.#context;
    const kept = this.#kept.match === match.id ? [JSON.parse(this.#kept.text!)] : undefined;
    const held = (room ? kept : match.notes) as [unknown] | undefined;
    return held && !isReplaying ? frozen(held[0]) : this.#first;
  }

  set value(draft: unknown) {
    const { match, room, store, interactive, requestUpdate } = this.#context;
    const text = JSON.stringify(draft ?? null);
    if (!interactive || text === JSON.stringify(this.value)) return;
    if (room) store.patch(DOCUMENT, (this.#kept = { match: match.id, text }));
    else match.note([JSON.parse(text)]);
    void requestUpdate();
  }

  async read(): Promise<void> {
    const { server } = this.#context.host as { server?: string };
    if (server && this.#first !== undefined)
      this.#kept = (await this.#context.store.read<Kept>(DOCUMENT)) ?? {};
  }
}
