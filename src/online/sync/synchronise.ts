import { isObject } from '../../core/checks.js';
import { ParlourError } from '../../core/errors.js';
import type { SyncAnswer, SyncRequest } from '../../core/protocol/progress.js';
import { pathOf, type Player } from '../../shell/storage/keys.js';
import { tellOfChange } from '../../shell/storage/transfer.js';
import { reasonOf } from '../refusal.js';
import type { Caller } from '../server.js';
import { capture } from './capture.js';
import { confirm, receive } from './incoming.js';
import { Ledger } from './ledger.js';
import { deleteMarks, readMarks, type Marks } from './marks.js';
import { outgoing } from './outgoing.js';
import { withPiecesFetched, withPiecesSent } from './pieces.js';

interface Round extends SyncRequest {
  number: number;
  /** The clearings that are done with, once all that the server had at the time is known. */
  cleared: Marks;
  lacksRoom: boolean;
}

function isItem(item: unknown): boolean {
  return isObject(item) && /^\["[^/]+\/[^/]+\//.test(`${item.name}`) && Array.isArray(item.version);
}

function isAnswer({ items, cursor, digest, fileRoom }: Record<string, unknown>): boolean {
  return (
    [cursor, digest, fileRoom].every(Number.isFinite) && Array.isArray(items) && items.every(isItem)
  );
}

/** Gives whether the server lacks something. It needs no network, so changes made offline keep their times. */
export async function noteChanges(player: Player): Promise<boolean> {
  const [mended, hasUnsent] = await Ledger.open(player, async (ledger) => {
    const folders = await capture(ledger);
    const cleared = await readMarks(ledger.table, pathOf(player), 'cleared');
    return [folders, cleared.size + (await ledger.unsentGroups()).length > 0] as const;
  });
  tellOfChange(player, mended, 'merged');
  return hasUnsent;
}

/** Sends the items that have changed here and takes in the others, until nothing is left of either. */
class Synchronisation {
  readonly changed = new Set<string>();
  /** Set when the server has lacked the start of a text. */
  #sendsWhole = false;
  #hasStartedOver = false;

  constructor(
    readonly player: Player,
    readonly call: Caller,
  ) {}

  async run(): Promise<boolean> {
    for (let isLevel = false; ;) {
      const round = await Ledger.open(this.player, (ledger) => this.#prepare(ledger));
      if (isLevel && !round.items.length) return round.lacksRoom;
      const answer = await this.#ask(round);
      const outcome =
        answer && (await Ledger.open(this.player, (ledger) => this.#settle(ledger, round, answer)));
      if (outcome === 'astray') this.#startOver();
      isLevel = outcome === 'level';
    }
  }

  async #prepare(ledger: Ledger): Promise<Round> {
    this.#note(await capture(ledger));
    const { round: number, cursor: since } = ledger.position;
    const cleared = await readMarks(ledger.table, pathOf(this.player), 'cleared');
    return { number, since, cleared, ...(await outgoing(ledger, this.#sendsWhole)) };
  }

  async #ask({ since, items }: Round): Promise<SyncAnswer | undefined> {
    try {
      const answer = await this.call<SyncAnswer>('sync', {
        method: 'POST',
        body: {
          since,
          items: await Promise.all(items.map((item) => withPiecesSent(this.call, item))),
        },
        isLarge: true,
        expect: isAnswer,
      });
      return {
        ...answer,
        items: await Promise.all(answer.items.map((item) => withPiecesFetched(this.call, item))),
      };
    } catch (error) {
      if (reasonOf(error) !== 'no-base' || this.#sendsWhole) throw error;
      this.#sendsWhole = true;
      return undefined;
    }
  }

  /** A server that has been restored from a backup, or emptied, holds other items than this device has seen there. */
  async #settle(
    ledger: Ledger,
    round: Round,
    answer: SyncAnswer,
  ): Promise<'behind' | 'astray' | 'level'> {
    const { position, table } = ledger;
    if (position.round !== round.number) return 'behind';
    Object.assign(position, { round: round.number + 1, cursor: answer.cursor });
    this.#note(await capture(ledger));
    await confirm(ledger, round.items);
    this.#note(await receive(ledger, answer.items));
    if (answer.hasMore) return 'behind';
    if (position.digest !== answer.digest) return ledger.forgetServer().then(() => 'astray');
    position.fileRoom = answer.fileRoom;
    const marks = await readMarks(table, pathOf(this.player), 'cleared');
    const done = [...round.cleared].filter(([start, time]) => marks.get(start) === time);
    deleteMarks(table, pathOf(this.player), 'cleared', new Map(done).keys());
    return 'level';
  }

  #startOver(): void {
    if (this.#hasStartedOver)
      throw new ParlourError('server-unavailable', 'The server keeps losing what it is sent.');
    this.#hasStartedOver = true;
  }

  #note(folders: string[]): void {
    for (const folder of folders) this.changed.add(folder);
  }
}

/** Gives whether a file has found no room on the server. */
export function synchronise(player: Player, call: Caller): Promise<boolean> {
  const synchronisation = new Synchronisation(player, call);
  return synchronisation
    .run()
    .finally(() => tellOfChange(player, [...synchronisation.changed], 'merged'));
}
