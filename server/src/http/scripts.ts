import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context, Next } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { acceptsGzip } from './exchange.js';

const ELEMENTS = dirname(createRequire(import.meta.url).resolve('parlour-elements/package.json'));
const NAME = /^([\w-]+\/)*[\w-]+(\.\w+)+$/;
const FOREVER = 'public, max-age=31536000, immutable';

interface Script {
  tag: string;
  packed: Buffer<ArrayBuffer>;
}

/** By path, with the time of the file's last change: the package may be upgraded under a running server. */
const prepared = new Map<string, { changedAt: number; script: Promise<Script> }>();

async function prepare(path: string): Promise<Script> {
  const content = await readFile(path);
  return {
    tag: `W/"${createHash('sha1').update(content).digest('base64url')}"`,
    packed: await promisify(gzip)(content, { level: 9 }),
  };
}

async function scriptAt(path: string): Promise<Script | undefined> {
  const changedAt = (await stat(path).catch(() => undefined))?.ctimeMs;
  if (changedAt === undefined) return undefined;
  if (prepared.get(path)?.changedAt !== changedAt) {
    prepared.set(path, { changedAt, script: prepare(path) });
    prepared.get(path)!.script.catch(() => prepared.delete(path));
  }
  return prepared.get(path)!.script;
}

/** Serves a file of `dist/cdn/`, which it compresses once. */
export async function serveScript(context: Context, next: Next): Promise<Response | void> {
  const name = context.req.param('file')!;
  const path = join(ELEMENTS, 'dist/cdn', name);
  const script = NAME.test(name) && (await scriptAt(path));
  if (!script) return next();
  context.header('Content-Type', getMimeType(name) ?? 'application/json');
  context.header('Cache-Control', name.startsWith('parts/') ? FOREVER : 'no-cache');
  context.header('ETag', script.tag);
  if (context.req.header('if-none-match')?.includes(script.tag.slice(2)))
    return context.body(null, 304);
  if (!acceptsGzip(context))
    return context.body(Readable.toWeb(createReadStream(path)) as ReadableStream);
  context.header('Content-Encoding', 'gzip');
  context.header('Content-Length', `${script.packed.length}`);
  return context.body(script.packed);
}
