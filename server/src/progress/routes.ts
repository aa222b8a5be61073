import { randomUUID } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import type { Database, Tables } from '../database/schema.js';
import { limitBody, type Env } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { isGuest, known } from '../players/identity.js';
import { writePlayer } from '../players/names.js';
import { Refused } from '../refusal.js';
import type { Workers } from '../work/workers.js';

const FOLDER = '/progress/:tag/:game';
const folderPart = z.string().regex(/^[^/\p{C}]{1,100}$/u, 'This names no game.');

function userOf(context: Context<Env>): string {
  const { id } = known(context.var.identity);
  if (isGuest(id))
    throw new Refused(403, 'needs-token', 'Only a player with a token has progress here.');
  return id;
}

function folderOf(context: Context<Env>): string {
  const { tag, game } = z.object({ tag: folderPart, game: folderPart }).parse(context.req.param());
  return `${tag}/${game}/`;
}

function listFolders(
  database: Database,
  player: string,
): Promise<Pick<Tables['progress'], 'folder' | 'revision' | 'bytes'>[]> {
  return database
    .selectFrom('progress')
    .select(['folder', 'revision', 'bytes'])
    .where('player', '=', player)
    .execute();
}

/** `base` is the revision that the writer has merged, so that no device overwrites what it has not seen. */
async function store(transaction: Database, row: Tables['progress'], base?: string): Promise<void> {
  await writePlayer(transaction, row.player);
  const stored = await listFolders(transaction, row.player);
  if (stored.find(({ folder }) => folder === row.folder)?.revision !== base) {
    throw new Refused(409, 'outdated', 'Another device has written since. Merge its data first.');
  }
  const others = stored.filter(({ folder }) => folder !== row.folder);
  const bytes = others.reduce((total, other) => total + other.bytes, row.bytes);
  if (bytes > LIMITS.progressBytes || others.length >= LIMITS.progressFolders) {
    const most = `${LIMITS.progressBytes / 1e6} MB in ${LIMITS.progressFolders} games`;
    throw new Refused(413, 'too-large', `A player may store ${most}.`);
  }
  await transaction
    .insertInto('progress')
    .values(row)
    .onConflict((conflict) => conflict.columns(['player', 'folder']).doUpdateSet(row))
    .execute();
}

/** Each game's data is one document. The devices merge, and the server only keeps them in turn. */
export function progressRoutes(database: Database, workers: Workers): Hono<Env> {
  return new Hono<Env>()
    .get('/progress', async (context) => {
      const folders = await listFolders(database, userOf(context));
      const revisions = folders.map(({ folder, revision }) => [folder, revision]);
      return context.json({ revisions: Object.fromEntries(revisions) });
    })
    .get(FOLDER, async (context) => {
      const row = await database
        .selectFrom('progress')
        .select(['revision', 'body'])
        .where(({ and }) => and({ player: userOf(context), folder: folderOf(context) }))
        .executeTakeFirst();
      if (!row) throw new Refused(404, 'not-found', 'Nothing is stored for this game.');
      const json = `{"revision":"${row.revision}","data":${row.body}}`;
      return context.body(json, 200, { 'Content-Type': 'application/json' });
    })
    .put(FOLDER, limitBody(LIMITS.progressBytes), async (context) => {
      const [player, folder, revision] = [userOf(context), folderOf(context), randomUUID()];
      const body = await context.req.text();
      await workers.run('checkProgress', { body, folder });
      const row = { player, folder, revision, body, bytes: Buffer.byteLength(body) };
      const base = context.req.query('base');
      await database.transaction().execute((transaction) => store(transaction, row, base));
      return context.json({ revision });
    });
}
