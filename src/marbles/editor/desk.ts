import { uniqueId } from '../../core/unique-id.js';
import type { GameStore } from '../../shell/index.js';
import type { Draft } from './draft.js';

const MAX_UNDO = 500;

export interface StoredDraft {
  revision: string;
  /** Tells the desks of different tabs apart. */
  writer: string;
  draft: Draft;
}

export interface UndoHistory {
  past: Draft[];
  future: Draft[];
}

export interface DeskOwner {
  changed(): void;
  /** Another tab had stored a newer draft, which is now the current one. */
  overtaken(): void;
}

/** The current draft, with its undo history and its copy in the storage. */
export class Desk {
  #gesture: unknown;
  readonly #writer = uniqueId();

  private constructor(
    public draft: Draft,
    private revision: string | undefined,
    private readonly store: GameStore,
    private readonly name: string,
    private readonly owner: DeskOwner,
    private readonly history: UndoHistory,
  ) {}

  static async open(
    store: GameStore,
    name: string,
    firstDraft: () => Promise<Draft>,
    owner: DeskOwner,
    history: UndoHistory,
  ): Promise<Desk> {
    const stored = await store.read<StoredDraft>(name);
    return new Desk(
      stored?.draft ?? (await firstDraft()),
      stored?.revision,
      store,
      name,
      owner,
      history,
    );
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** Edits in a row with the same `gesture`, such as a stroke of the brush, are undone together. */
  edit(draft: Draft, gesture?: unknown): void {
    if (!gesture || gesture !== this.#gesture) this.#remember();
    this.show(draft);
    this.#gesture = gesture;
  }

  /** Changes the draft without a step to undo, as in going to another level. */
  show(draft: Draft): void {
    this.draft = draft;
    this.#gesture = undefined;
    this.owner.changed();
    this.#save();
  }

  undo(): void {
    this.#travel(this.history.past, this.history.future);
  }

  redo(): void {
    this.#travel(this.history.future, this.history.past);
  }

  #travel(from: Draft[], to: Draft[]): void {
    if (!from.length) return;
    to.push(this.draft);
    this.show(from.pop()!);
  }

  #remember(): void {
    this.history.past = [...this.history.past, this.draft].slice(-MAX_UNDO);
    this.history.future = [];
  }

  #save(): void {
    void this.store.transact(async (documents) => {
      const stored = await documents.get<StoredDraft>(this.name);
      if (stored && stored.revision !== this.revision && stored.writer !== this.#writer) {
        return this.#takeUp(stored);
      }
      const entry: StoredDraft = { revision: uniqueId(), writer: this.#writer, draft: this.draft };
      documents.set(this.name, entry);
    });
  }

  #takeUp({ draft, revision }: StoredDraft): void {
    this.#remember();
    this.draft = draft;
    this.revision = revision;
    this.#gesture = undefined;
    this.owner.changed();
    this.owner.overtaken();
  }
}
