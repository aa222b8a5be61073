import type { ReactiveController } from 'lit';
import { ParlourError } from '../../core/errors.js';
import type { Player } from '../storage/keys.js';
import { memoryBackend } from '../storage/table.js';
import type { ElementKind, VisitHost } from '../visit/host.js';
import { Visit } from '../visit/visit.js';

type Transfer = typeof import('../storage/transfer.js');

interface VisitsHost extends VisitHost {
  readonly storageKey: string | undefined;
  readonly persist: boolean;
}

function isSamePlayer(one: Player, other: Player): boolean {
  return one.key === other.key && one.memory === other.memory;
}

/** One visit after another: a new one opens whenever something that defines the game has changed. */
export class Visits implements ReactiveController {
  readonly #host: VisitsHost;
  readonly #kind: ElementKind;
  readonly #memory = memoryBackend();
  readonly #complaints: string[] = [];
  #latest: Visit | undefined;
  #opening: Promise<void> | undefined;
  #mustOpen = true;
  #transfers: Promise<unknown> = Promise.resolve();

  constructor(host: VisitsHost, kind: ElementKind) {
    this.#host = host;
    this.#kind = kind;
  }

  /** The visit that is showing, unless it is about to give way. */
  get current(): Visit | undefined {
    return !this.#mustOpen && this.#latest?.isOpen ? this.#latest : undefined;
  }

  get #player(): Player {
    const { storageKey = '', persist } = this.#host;
    return { key: storageKey, memory: persist ? undefined : this.#memory };
  }

  reopen(): void {
    this.#mustOpen = true;
    this.#host.requestUpdate();
  }

  /** The host hears of it once the game is drawn. */
  complain(message: string): void {
    this.#complaints.push(message);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#mustOpen) return;
    const host = this.#host;
    this.#mustOpen = false;
    if (this.#latest) host.removeController(this.#latest);
    this.#latest?.dispose();
    const visit = (this.#latest = new Visit(host, this.#kind, this.#player));
    host.addController(visit);
    this.#opening = visit.open();
  }

  hostUpdated(): void {
    const visit = this.#latest!;
    if (!visit.isOpen && !visit.failure) return;
    for (const message of this.#complaints.splice(0)) visit.complain(message);
  }

  render(): unknown {
    return this.#latest!.render();
  }

  async ready(): Promise<void> {
    let awaited;
    do {
      while (!(await this.#host.updateComplete));
      await (awaited = this.#opening);
    } while (awaited !== this.#opening || this.#mustOpen);
  }

  require(): Visit {
    if (this.current) return this.current;
    throw new ParlourError('not-ready', this.#latest?.failure || 'Await `ready` first.');
  }

  async saved(): Promise<boolean> {
    const visit = this.current;
    await this.#transfers.catch(() => undefined);
    if (visit && !visit.isDisposed) return visit.saved;
    const earlier = visit && !isSamePlayer(visit.player, this.#player) && visit;
    await this.ready();
    return (earlier || this.#latest!).saved;
  }

  /** Acts for the present player. If another has come before the game is ready, it does so out of sight. */
  async act(work: (visit: Visit) => unknown): Promise<void> {
    const player = this.#player;
    if (!this.current) await this.ready();
    if (isSamePlayer(player, this.#player)) {
      await work(this.require());
    } else {
      const unseen = new Visit(this.#host, this.#kind, player);
      unseen.dispose();
      await unseen.open();
      await work(unseen);
      await unseen.saved;
    }
    await this.#host.updateComplete;
  }

  /** Works on the data of the present player, after what has been asked for before. */
  transfer<Result>(work: (transfer: Transfer, player: Player) => Promise<Result>): Promise<Result> {
    const player = this.#player;
    void this.current?.saved;
    const run = async (): Promise<Result> => work(await import('../storage/transfer.js'), player);
    return (this.#transfers = this.#transfers.then(run, run));
  }

  /** Like `transfer`, for work that changes the data: the game is then read anew. */
  async replaceData(work: Parameters<Visits['transfer']>[0]): Promise<void> {
    await this.transfer(async (transfer, player) => {
      await work(transfer, player);
      if (isSamePlayer(player, this.#player)) this.reopen();
    });
    await this.ready();
  }
}
