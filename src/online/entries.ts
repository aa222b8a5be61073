import { CATALOGUE } from '../catalogue.js';
import { addDays, dayAt } from '../core/calendar.js';
import { DAYS_OF_GRACE, type BoardName } from '../core/protocol/boards.js';
import { RECORD_VERSION, type GameRecord } from '../core/record.js';
import { movesOfKept, type KeptGame } from '../shell/storage/days.js';
import { Documents } from '../shell/storage/documents.js';
import { pathOf, type Player } from '../shell/storage/keys.js';
import { transact } from '../shell/storage/transfer.js';
import { isBoardName } from './check-board.js';
import type { Notes } from './notes.js';
import { reasonOf } from './refusal.js';
import type { Caller } from './server.js';

/** Refusals that are about the game itself, and so would come again. */
const FINAL = /^(bad-(record|config|game)|not-daily|helped|unfinished|closed-day|too-large)$/;

/** What has become of a result, by the id of its match. Without a `board`, it was refused. */
export type Receipts = Record<string, { day: string; board?: BoardName } | undefined>;

export interface Sender {
  player: Player;
  notes: Notes;
  call: Caller;
  name: string;
  received(receipts: Receipts): void;
  refused(error: unknown): void;
}

interface Entry {
  id: string;
  day: string;
  record: GameRecord;
}

/** A server knows only the built-in games, and not every option of those. */
export function isRanked(rules: string, daysName: string): boolean {
  const entry = CATALOGUE.find((game) => game.rules === rules);
  return !!entry && !entry.unranked?.some((name) => new RegExp(`[?&]${name}=`).test(daysName));
}

async function entriesIn(documents: Documents, game: string, firstDay: string): Promise<Entry[]> {
  const names = (await documents.names('kept-days')).filter(
    (name) => name.slice(-firstDay.length) >= firstDay && isRanked(game, name),
  );
  const games = await Promise.all(names.map((name) => documents.get<KeptGame>(name)));
  return games.flatMap((kept) => {
    if (!kept || kept.snapshot.origin.archive) return [];
    const { id, rulesVersion, origin } = kept.snapshot;
    const { config, seed, day } = origin;
    const record = {
      version: RECORD_VERSION,
      game,
      rulesVersion,
      config,
      seed,
      moves: movesOfKept(kept),
    };
    return { id, day: day!, record };
  });
}

/** A day's first attempt is stored with its last move, so the stored days are the queue. */
function recentEntries(player: Player, firstDay: string): Promise<Entry[]> {
  return transact(player, async (table) => {
    const entries = CATALOGUE.map(({ tag, rules }) =>
      entriesIn(new Documents(table, pathOf(player, `${tag}/${rules}/`)), rules, firstDay),
    );
    return (await Promise.all(entries)).flat();
  });
}

async function send(
  { call, name, refused }: Sender,
  { day, record }: Entry,
): Promise<Receipts[string]> {
  try {
    const board = await call<BoardName>('entries', {
      method: 'POST',
      body: { name, record },
      expect: (answer) => typeof answer.isNew === 'boolean' && isBoardName(answer),
    });
    return { day, board };
  } catch (error) {
    const reason = reasonOf(error) ?? '';
    // This device's clock is ahead, and the day will come.
    if (reason === 'future-day') return undefined;
    if (!FINAL.test(reason)) throw error;
    if (!/helped|closed-day/.test(reason)) refused(error);
    return { day };
  }
}

/** Sends each recent daily result that has no receipt. */
export async function sendEntries(sender: Sender): Promise<void> {
  const firstDay = addDays(dayAt(Date.now()), -DAYS_OF_GRACE - 1);
  const receipts = (await sender.notes.read<Receipts>('receipts')) ?? {};
  sender.received(receipts);
  for (const entry of await recentEntries(sender.player, firstDay)) {
    const receipt = !receipts[entry.id] && (await send(sender, entry));
    if (!receipt) continue;
    const added = await sender.notes.update<Receipts>('receipts', (stored = {}) => ({
      ...Object.fromEntries(Object.entries(stored).filter(([, old]) => old!.day >= firstDay)),
      [entry.id]: receipt,
    }));
    sender.received(added);
  }
}
