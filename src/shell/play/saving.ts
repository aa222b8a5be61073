import { Match, type Change, type Arrival, type Subscriber } from '../../core/match.js';
import { isTick } from '../../core/rules.js';
import { uniqueId } from '../../core/unique-id.js';
import type { Game } from '../contract/game.js';
import { onPageChange } from '../page/page-changes.js';
import { storageEvents } from '../storage/events.js';
import {
  readParked,
  readSave,
  type Revision,
  type Save,
  type SaveStatus,
} from '../storage/saves.js';
import type { Store } from '../storage/store.js';

/** Leaves room for a slow frame within the promised second. */
const TICK_SAVE_INTERVAL_MS = 800;

type Saved = Pick<Game, 'rules' | 'outdates'>;

function statusOf({ isOver, underway, isOpenAttempt, origin }: Match): SaveStatus {
  if (isOver) return 'over';
  return underway || isOpenAttempt || origin.arranged ? 'underway' : 'untouched';
}

/** Keeps the current match under one name, and never overwrites what another tab has saved since. */
export class Saving implements Subscriber {
  readonly #store: Store;
  readonly #name: string;
  readonly #game: Saved;
  readonly #takeUp: (match: Match) => void;
  readonly #writer = uniqueId();
  #sequence = 0;
  /** The revision that was last read, and the one that the match has. */
  #base: Revision | undefined;
  #revision: Revision | undefined;
  #match!: Match;
  #parked: Save[] = [];
  #resumed: Revision | undefined;
  /** A day's attempt keeps the save while a record or a named save is shown in its place. */
  #covered: Match | undefined;
  /** The id of the stored game, if it does not fit this page. */
  #misfit: string | undefined;
  /** The index of the first move that has changed since the last write, if any has. */
  #firstChanged = Infinity;
  #savedAt = 0;
  #savedElapsed = 0;

  /** `takeUp` is called when another tab has gone further. */
  constructor(store: Store, name: string, game: Saved, takeUp: (match: Match) => void) {
    this.#store = store;
    this.#name = name;
    this.#game = game;
    this.#takeUp = takeUp;
  }

  async read(): Promise<Save | undefined> {
    const { version } = this.#game.rules;
    const [save, parked = []] =
      (await this.#store.look(
        async (documents) =>
          [
            await readSave(documents, this.#name, version),
            await readParked(documents, this.#name),
          ] as const,
      )) ?? [];
    this.#base = save?.revision;
    this.#parked = parked.filter(({ snapshot }) => snapshot.rulesVersion === version);
    const fitting = save && this.#fitting(save);
    this.#revision = fitting?.revision;
    return fitting;
  }

  matchOf({ snapshot, moves }: Save): Match {
    return new Match(this.#game.rules, snapshot, moves);
  }

  get covered(): Match | undefined {
    return this.#covered;
  }

  /** A game that is waiting for its turn. A fork of the one that has just ended no longer is. */
  takeParked(): Match | undefined {
    const ended = this.#match?.isOver && this.#match.id;
    const save = this.#parked.findLast(
      ({ snapshot }) => snapshot.id !== ended && !this.#game.outdates?.(snapshot.origin),
    );
    this.#parked = this.#parked.filter((other) => other !== save);
    this.#resumed = save?.revision ?? this.#resumed;
    return save && this.matchOf(save);
  }

  began(match: Match, arrival: Arrival): void {
    const isPutOver = arrival === 'placed' && !match.origin.day;
    const attempt = this.#covered ?? (this.#match?.isOpenAttempt ? this.#match : undefined);
    if (isPutOver && attempt) this.flush();
    this.#covered = isPutOver ? attempt : undefined;
    this.#match = match;
    this.#firstChanged = Infinity;
    this.#savedElapsed = match.snapshot.elapsed;
    if (arrival !== 'found') this.#save(0);
  }

  /** Saves a move at once, but the ticks of a real-time game only every so often. */
  moved({ move }: Change, firstChanged: number): void {
    const mayWait = isTick(move) && this.#game.rules.realTime && !this.#match.isOver;
    const isDue = !mayWait || performance.now() - this.#savedAt > TICK_SAVE_INTERVAL_MS;
    this.#firstChanged = Math.min(this.#firstChanged, firstChanged);
    if (isDue) this.#save();
  }

  noted(): void {
    this.#save();
  }

  merged(): void {
    void this.#refresh();
  }

  pauseChanged(): void {
    this.flush();
  }

  connected(signal: AbortSignal): void {
    onPageChange(signal, (isLeft) => {
      if (!isLeft) return this.#refresh();
      this.flush();
      this.#store.secure();
    });
    signal.addEventListener('abort', () => this.flush());
    storageEvents.addEventListener('closed', () => this.#write(), { signal });
  }

  /** Saves what is waiting. Time alone makes no new revision, so that it outdates no other tab. */
  flush(): void {
    if (this.#firstChanged < Infinity) this.#save();
    else if (this.#match.snapshot.elapsed !== this.#savedElapsed) this.#write(Infinity, true);
  }

  #save(firstChanged = this.#firstChanged): void {
    this.#revision = [this.#writer, ++this.#sequence];
    this.#firstChanged = Infinity;
    this.#savedAt = performance.now();
    this.#write(firstChanged);
  }

  #write(firstChanged = Infinity, isIdle = false): void {
    const { snapshot, moves } = this.#match;
    const revision = this.#revision;
    if (!revision || this.#covered) return;
    this.#savedElapsed = snapshot.elapsed;
    const head = { revision, status: statusOf(this.#match), moveCount: moves.length, snapshot };
    const written = this.#store.write({
      kind: 'save',
      name: this.#name,
      save: { ...head, date: Date.now(), moves: [...moves] },
      base: this.#base,
      firstChanged: Math.min(firstChanged, moves.length),
      parks: this.#misfit,
      resumes: this.#resumed,
      isIdle,
      blind: this.#store.isBlind,
    });
    void written.then((isAccepted) => (isAccepted === false ? this.#refresh() : undefined));
  }

  async #refresh(): Promise<void> {
    const match = this.#match;
    const save = await this.#store.look((documents) =>
      readSave(documents, this.#name, this.#game.rules.version),
    );
    const isKnown =
      !save || save.revision[0] === this.#writer || `${save.revision}` === `${this.#base}`;
    if (isKnown || match !== this.#match) return;
    this.#base = save.revision;
    if (this.#fitting(save)) {
      this.#revision = save.revision;
      this.#takeUp(this.matchOf(save));
    } else if (statusOf(match) !== 'untouched') this.#save(0);
  }

  /** An ending that has not been counted yet is let through, to be counted. */
  #fitting(save: Save): Save | undefined {
    const fits = save.uncounted || !this.#game.outdates?.(save.snapshot.origin);
    this.#misfit = fits ? undefined : save.snapshot.id;
    return fits ? save : undefined;
  }
}
