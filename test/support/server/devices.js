// A device without a browser: the real storage, courier and calls, with a clock of its own.
import { Match } from '../../../src/core/match.ts';
import { Courier } from '../../../src/online/courier.ts';
import { Identity } from '../../../src/online/identity.ts';
import { quimbee } from '../../../src/rules.ts';
import { keptGameOf } from '../../../src/shell/storage/days.ts';
import { Documents } from '../../../src/shell/storage/documents.ts';
import { pathOf } from '../../../src/shell/storage/keys.ts';
import { playerNamed } from '../../../src/shell/storage/player.ts';
import { readLog } from '../../../src/shell/storage/results-log.ts';
import { readSave, readSaves } from '../../../src/shell/storage/saves.ts';
import { memoryBackend } from '../../../src/shell/storage/table.ts';
import { transact } from '../../../src/shell/storage/transfer.ts';
import { applyWrites } from '../../../src/shell/storage/writes.ts';
import { bearer } from './process.js';

export const FOLDER = 'quimbee-table/quimbee/';

let revisions = 0;

export class Device {
  memory = memoryBackend();

  constructor(server, claims) {
    this.server = server;
    this.signIn(claims);
  }

  /** Without claims, as the guest. */
  signIn(claims) {
    const token = claims && bearer({ exp: 4e9, ...claims }).split(' ')[1];
    this.player = { ...playerNamed({ token }), memory: this.memory };
    this.identity = new Identity({ server: this.server, player: this.player, token });
    this.courier = new Courier(this.identity, { isStoring: true, received() {}, refused() {} });
  }

  inGame(work) {
    return transact(this.player, (table) =>
      work(new Documents(table, pathOf(this.player, FOLDER))),
    );
  }

  write(...writes) {
    return this.inGame((documents) => applyWrites(documents, writes));
  }

  sync() {
    this.courier.outdate();
    return this.courier.run();
  }

  /** Changes the moves of the game that is showing, or of a new one with that id. */
  async play(id, change, status = 'underway') {
    const stored = await this.inGame((documents) => readSave(documents, 'save'));
    const open = stored?.status === 'underway' ? stored : undefined;
    const moves = change(open?.moves ?? []);
    const snapshot = { id: open?.snapshot.id ?? id, origin: {} };
    const head = { revision: [`tab-${++revisions}`, 1], status, moveCount: moves.length, snapshot };
    const save = { ...head, date: Date.now(), moves };
    await this.write({ kind: 'save', name: 'save', save, base: stored?.revision, firstChanged: 0 });
    return snapshot.id;
  }

  count(id, more, daily) {
    const result = {
      id,
      outcome: 'finished',
      score: 1,
      seconds: 1,
      standing: { category: 'all' },
      ...more,
    };
    return this.write({ kind: 'result', result, date: Date.now(), ...daily });
  }

  /** `played` is what `playDaily` gives. */
  finishDaily(id, day, { score, record: { config, seed, moves } }) {
    const snapshot = { ...Match.start(quimbee, { config, seed, day }).snapshot, id };
    return this.count(id, { score, day }, { name: 'days', game: keptGameOf(snapshot, moves) });
  }

  /** All that the player can see of the game. */
  view() {
    return this.inGame(async (documents) => ({
      days: JSON.parse(JSON.stringify((await documents.get('days')) ?? {})),
      log: (await readLog(documents))
        .map(({ id, date }) => ({ id, date }))
        .sort((one, other) => one.id.localeCompare(other.id)),
      played: (await documents.get('statistics'))?.tallies.all?.played ?? 0,
      saves: (await readSaves(documents, 'save')).map(({ snapshot, moves }) => ({
        id: snapshot.id,
        moves,
      })),
      settings: (await documents.get('settings')) ?? {},
    }));
  }
}
