import { sql } from 'kysely';
import { keyOfBoard, type DailyVerdict } from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';
import { DAY_MS, LIMITS } from '../limits.js';
import { NameRules, type NameRequest, type Naming } from '../players/names.js';
import { refusalOfLeaver } from '../players/players.js';
import { Refused, tooMany } from '../refusal.js';
import { tally } from './tallies.js';
import { restoreEntries } from './withdrawals.js';
import { worthOf } from './worth.js';

export interface Submission extends NameRequest {
  verdict: DailyVerdict;
}

/** `rankedAt` is the time of the player's first entry, if that has this result. */
export interface Receipt {
  isNew: boolean;
  rankedAt?: number;
}

type Entry = Tables['parlour_entries'];

/** Holds the players, always in one order, and names them. Gives those who have left, and stay nameless. */
async function holdPlayers(transaction: Database, namings: Map<string, Naming>): Promise<string[]> {
  const rows = [...namings.keys()].sort().map((id) => ({ id, ...namings.get(id)! }));
  const present = await transaction
    .insertInto('parlour_players')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({
          name: sql`excluded.name`,
          folded_name: sql`excluded.folded_name`,
          has_chosen: sql`excluded.has_chosen`,
          account: sql`excluded.account`,
        })
        .where(sql<boolean>`cast(parlour_players.turn as integer) % 2 = 0`),
    )
    .returning('id')
    .execute();
  return rows.map(({ id }) => id).filter((id) => !present.some((row) => row.id === id));
}

/** Those on the boards that are being entered, and those of the last 24 hours. */
function earlierEntries(transaction: Database, entries: Entry[]): Promise<Entry[]> {
  const all = (column: 'player' | 'board'): string[] => [
    ...new Set(entries.map((entry) => entry[column])),
  ];
  return transaction
    .selectFrom('parlour_entries')
    .selectAll()
    .where('player', 'in', all('player'))
    .where((entry) => entry('board', 'in', all('board')).or('at', '>', Date.now() - DAY_MS))
    .execute();
}

function refusalByQuota(own: Entry[]): Refused | undefined {
  const expiries = own.map(({ at }) => at + DAY_MS - Date.now()).filter((left) => left > 0);
  if (expiries.length < LIMITS.entriesADay) return undefined;
  return tooMany(
    `A player may enter ${LIMITS.entriesADay} games in 24 hours.`,
    Math.min(...expiries),
  );
}

function entryOf({ identity, verdict }: Submission): Entry {
  return {
    ...{ player: identity.id, board: keyOfBoard(verdict.board), at: Date.now() },
    ...{ worth: worthOf(verdict), unit: verdict.feat?.unit ?? null },
    ...{ former_worth: null, removed_for: null },
  };
}

/** One transaction's entries. Only a player's first on a board stands. */
class Intake {
  readonly #added: Entry[] = [];

  constructor(
    readonly transaction: Database,
    readonly earlier: Entry[],
  ) {}

  /** A first entry that its player has deleted comes back with them. */
  async take(entry: Entry): Promise<Receipt | Refused> {
    const { player, board, worth } = entry;
    const own = [...this.earlier, ...this.#added].filter((other) => other.player === player);
    const first = own.find((other) => other.board === board);
    if (!first) return refusalByQuota(own) ?? this.#add(entry);
    if (first.worth === null) await restoreEntries(this.transaction, { player, board }, null);
    const isThis = (first.worth ?? first.former_worth) === worth;
    return { isNew: false, rankedAt: isThis ? first.at : undefined };
  }

  #add(entry: Entry): Receipt {
    this.#added.push(entry);
    return { isNew: true, rankedAt: entry.at };
  }

  async store(): Promise<void> {
    if (!this.#added.length) return;
    await this.transaction.insertInto('parlour_entries').values(this.#added).execute();
    await tally(this.transaction, this.#added, 1);
  }
}

/** Stores several in one commit, and gives what has become of each. */
export async function addEntries(
  database: Database,
  submissions: Submission[],
): Promise<(Receipt | Refused)[]> {
  const rules = await NameRules.about(database, submissions);
  const [namings, entries] = [submissions.map((one) => rules.judge(one)), submissions.map(entryOf)];
  const named = new Map<string, Naming>();
  for (const [index, naming] of namings.entries())
    if (!(naming instanceof Refused)) named.set(entries[index].player, naming);
  if (!named.size) return namings as Refused[];
  return database.transaction().execute(async (transaction) => {
    const leavers = await holdPlayers(transaction, named);
    const intake = new Intake(transaction, await earlierEntries(transaction, entries));
    const results: (Receipt | Refused)[] = [];
    for (const [index, entry] of entries.entries()) {
      const naming = namings[index];
      if (naming instanceof Refused) results.push(naming);
      else
        results.push(leavers.includes(entry.player) ? refusalOfLeaver() : await intake.take(entry));
    }
    await intake.store();
    return results;
  });
}
