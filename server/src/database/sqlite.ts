import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  CompiledQuery,
  SqliteDialect,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { LRUCache } from 'lru-cache';

export const SQLITE_FILE = 'parlour.sqlite';

/** An operator's command and the server wait so long for each other's lock. */
const LOCK_MS = 5000;
const KEPT_STATEMENTS = 300;

const PRAGMAS = [
  'journal_mode = WAL',
  // What is acknowledged must outlast a power cut too.
  'synchronous = FULL',
  // A checkpoint stops everything else, and writes each page once however often it has changed.
  'wal_autocheckpoint = 2000',
];

interface Statement {
  all(parameters: readonly unknown[]): Promise<unknown[]>;
}

/** What is used of `libsql/promise`, whose own types leave it open. */
interface File {
  readonly inTransaction: boolean;
  prepare(text: string): Promise<Statement>;
  interrupt(): void;
  close(): void;
}

/** Kysely's own driver runs a query on the event loop, where nothing can end it. */
class SqliteFile implements Driver, DatabaseConnection {
  readonly #statements = new LRUCache<string, Statement>({ max: KEPT_STATEMENTS });
  #lastTurn = Promise.resolve();
  #endTurn = (): void => undefined;

  constructor(
    private readonly file: File,
    private readonly patienceMs: number,
  ) {}

  async init(): Promise<void> {
    for (const pragma of PRAGMAS) await this.#run(`pragma ${pragma}`);
  }

  async acquireConnection(): Promise<this> {
    const earlier = this.#lastTurn;
    let end!: () => void;
    this.#lastTurn = new Promise((resolve) => (end = resolve));
    await earlier;
    this.#endTurn = end;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#endTurn();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = this.#statements.get(sql) ?? (await this.file.prepare(sql));
    const timer = setTimeout(() => this.file.interrupt(), this.patienceMs);
    this.#statements.set(sql, statement);
    try {
      return { rows: (await statement.all(parameters)) as Row[] };
    } finally {
      clearTimeout(timer);
    }
  }

  streamQuery(): never {
    throw new Error('No query is streamed.');
  }

  /** One that read first would fail at once, where an operator's command has written meanwhile. */
  beginTransaction(): Promise<void> {
    return this.#run('begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.#run('commit');
  }

  /** After a full disk or a timeout, SQLite has done so itself. */
  async rollbackTransaction(): Promise<void> {
    if (this.file.inTransaction) await this.#run('rollback');
  }

  async destroy(): Promise<void> {
    await this.#lastTurn;
    this.file.close();
  }

  async #run(text: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(text));
  }
}

/** A query that runs for longer than `patienceMs` is ended, and fails. */
export async function sqlite(folder: string, patienceMs: number): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql/promise');
  mkdirSync(folder, { recursive: true });
  const file = new Sqlite(join(folder, SQLITE_FILE), { timeout: LOCK_MS }) as unknown as File;
  const createDriver = (): Driver => new SqliteFile(file, patienceMs);
  return Object.assign(new SqliteDialect({ database: file as never }), { createDriver });
}
