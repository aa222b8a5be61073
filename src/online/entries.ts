import { addDays, dayAt } from '../core/calendar.js';
import { DAYS_OF_GRACE, keyOfBoard, type BoardName } from '../core/protocol/boards.js';
import type { CatalogueEntry } from '../core/manifest.js';
import { RECORD_VERSION, type GameRecord } from '../core/record.js';
import { isEndingOf, movesOfKept, type Days, type KeptGame } from '../shell/storage/days.js';
import { Documents } from '../shell/storage/documents.js';
import { pathOf, type Player } from '../shell/storage/keys.js';
import { transact } from '../shell/storage/transfer.js';
import { isBoardName } from './check-answers.js';
import type { Notes } from './notes.js';
import { reasonOf } from './refusal.js';
import type { Caller } from './server.js';

/** Refusals that are about the game itself, and so would come again. */
const FINAL = /^(bad-(record|config|game)|not-daily|helped|unfinished|too-large)$/;

/** What has become of a result, by the id of its match. Without a `board` it was refused: for its day if there is a `reason`, and so perhaps by a wrong clock. With `isSecond`, an earlier result stands there. */
export type Receipts = Record<
  string,
  | { day: string; board?: BoardName; reason?: 'future-day' | 'closed-day'; isSecond?: boolean }
  | undefined
>;

/** A game that has boards on a server. */
export type RankedGame = Pick<CatalogueEntry, 'tag' | 'rules' | 'ignored' | 'unranked'>;

export interface Sender {
  games: RankedGame[];
  player: Player;
  notes: Notes;
  call: Caller;
  name: string;
  /** The boards on which the server has the player. */
  entered: BoardName[];
  /** An entry that is sent again gets the same receipt, but may have come back onto its board. */
  received(receipts: Receipts, hasSent?: boolean): void;
  refused(error: unknown): void;
}

interface Entry {
  id: string;
  day: string;
  record: GameRecord;
  date?: number;
  /** The game's documents, and that of the days among them. */
  path: string;
  daysName: string;
}

/** A server cannot work a game out with every option. */
export function isRanked({ unranked }: RankedGame, daysName: string): boolean {
  return !unranked?.some((name) => new RegExp(`[?&]${name}=`).test(daysName));
}

async function entryIn(documents: Documents, game: string, keptName: string): Promise<Entry[]> {
  const [daysName, day] = keptName.slice('kept-'.length).split('/');
  const [kept, days] = await Promise.all([
    documents.get<KeptGame>(keptName),
    documents.get<Days>(daysName),
  ]);
  if (!kept || !isEndingOf(days?.[day], kept.snapshot.id, kept.date) || days![day].archive)
    return [];
  const { id, rulesVersion, origin } = kept.snapshot;
  const { config, seed } = origin;
  const record = {
    version: RECORD_VERSION,
    game,
    rulesVersion,
    config,
    seed,
    moves: movesOfKept(kept),
  };
  return [{ id, day, record, date: kept.date, path: documents.path, daysName }];
}

async function entriesIn(
  documents: Documents,
  game: RankedGame,
  firstDay: string,
): Promise<Entry[]> {
  const names = (await documents.names('kept-days')).filter(
    (name) => name.slice(-firstDay.length) >= firstDay && isRanked(game, name),
  );
  return (await Promise.all(names.map((name) => entryIn(documents, game.rules, name)))).flat();
}

/** A day's first attempt is stored with its last move, so the stored days are the queue. */
function recentEntries({ player, games }: Sender, firstDay: string): Promise<Entry[]> {
  return transact(player, async (table) => {
    const entries = games.map((game) =>
      entriesIn(new Documents(table, pathOf(player, `${game.tag}/${game.rules}/`)), game, firstDay),
    );
    return (await Promise.all(entries)).flat();
  });
}

/** This attempt then stands on every device. */
function markRanked(
  player: Player,
  { path, daysName, day, id, date }: Entry,
  ranked: number,
): Promise<void> {
  return transact(player, async (table) => {
    const documents = new Documents(table, path);
    const days = (await documents.get<Days>(daysName)) ?? {};
    if (!isEndingOf(days[day], id, date) || days[day].ranked! >= ranked) return;
    documents.set(daysName, { ...days, [day]: { ...days[day], ranked } });
  });
}

async function send(
  { player, call, name, refused }: Sender,
  entry: Entry,
): Promise<Receipts[string]> {
  const { day, record } = entry;
  try {
    const board = await call<BoardName & { rankedAt?: number }>('entries', {
      method: 'POST',
      body: { name, record },
      expect: (answer) => typeof answer.isNew === 'boolean' && isBoardName(answer),
    });
    if (board.rankedAt) await markRanked(player, entry, board.rankedAt);
    return { day, board, isSecond: !board.rankedAt };
  } catch (error) {
    const reason = reasonOf(error) ?? '';
    if (reason === 'future-day' || reason === 'closed-day') return { day, reason };
    // Without a receipt it is sent again, and holds up no other game's result meanwhile.
    const canWait = reason === 'no-calendar';
    if (!canWait && !FINAL.test(reason)) throw error;
    if (reason !== 'helped') refused(error);
    return canWait ? undefined : { day };
  }
}

/** A server that has been restored from a backup may lack what it has given a receipt for. */
function isSettled(receipt: Receipts[string], entered: BoardName[]): boolean {
  if (!receipt?.board) return !!receipt && !receipt.reason;
  return entered.some((board) => keyOfBoard(board) === keyOfBoard(receipt.board!));
}

/** Sends each recent daily result that the server does not have. */
export async function sendEntries(sender: Sender): Promise<void> {
  const firstDay = addDays(dayAt(Date.now()), -DAYS_OF_GRACE - 1);
  const receipts = (await sender.notes.read<Receipts>('receipts')) ?? {};
  sender.received(receipts);
  for (const entry of await recentEntries(sender, firstDay)) {
    const receipt = !isSettled(receipts[entry.id], sender.entered) && (await send(sender, entry));
    if (!receipt) continue;
    const added = await sender.notes.update<Receipts>('receipts', (stored = {}) => ({
      ...Object.fromEntries(Object.entries(stored).filter(([, old]) => old!.day >= firstDay)),
      [entry.id]: receipt,
    }));
    sender.received(added, !!receipt.board);
  }
}
