import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { ReadableStream as WebStream } from 'node:stream/web';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import { readJson } from '../json.js';
import { LIMITS } from '../limits.js';
import type { Identity } from '../players/identity.js';
import { Refused, tooBusy, tooLarge } from '../refusal.js';
import type { Connection } from './addresses.js';
import type { Caller, Gate } from './gate.js';
import type { Holding, Holdings } from './holdings.js';

/** Below this, compression saves no packet. */
const LEAST_COMPRESSED = 1400;
const SLICE_BYTES = 65_536;

export interface Env {
  Bindings: Partial<HttpBindings> | undefined;
  Variables: { identity: Identity | undefined; caller: Caller; exchange: Exchange };
}

export interface Body {
  bytes: number;
  /** Throws if it has had to give way while it waited. */
  read(): Buffer;
}

export function connectionOf({ req, env }: Context<Env>): Connection {
  return { header: (name) => req.header(name), peer: env?.incoming?.socket.remoteAddress };
}

export function acceptsGzip({ req }: Context): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(req.header('accept-encoding') ?? '');
}

/** A parser of the host's, such as `express.json()`, may have read it already. */
function sourceOf({ req, env }: Context<Env>): Readable {
  const incoming: (IncomingMessage & { body?: unknown }) | undefined = env?.incoming;
  if (incoming && !incoming.readableDidRead && !incoming.readableEnded) return incoming;
  const parsed = incoming?.body;
  if (parsed === undefined)
    return req.raw.body ? Readable.fromWeb(req.raw.body as WebStream) : Readable.from([]);
  const isRaw = typeof parsed === 'string' || Buffer.isBuffer(parsed);
  return Readable.from([Buffer.from((isRaw ? parsed : JSON.stringify(parsed)) as string)]);
}

/** The body and the answer of one request. Both count against the caller's limit and the server's memory. */
export class Exchange {
  readonly #context: Context<Env>;
  readonly #gate: Gate;
  readonly #holdings: Holdings;
  #body: Holding | undefined;

  constructor(context: Context<Env>, gate: Gate, holdings: Holdings) {
    this.#context = context;
    this.#gate = gate;
    this.#holdings = holdings;
  }

  async body(mostBytes: number): Promise<Body> {
    if (Number(this.#context.req.header('content-length')) > mostBytes) throw tooLarge(mostBytes);
    const holding = (this.#body = this.#holdings.open());
    await this.#fill(holding, mostBytes).finally(() => this.#charge(holding));
    const read = (): Buffer => {
      if (holding.isEvicted) throw tooBusy();
      return Buffer.concat(holding.chunks);
    };
    return { bytes: holding.bytes, read };
  }

  async json<Shape>(shape: z.ZodType<Shape>): Promise<Shape> {
    const body = await this.body(LIMITS.otherBytes);
    return readJson(new TextDecoder().decode(body.read()), shape);
  }

  async answer(data: unknown, status: ContentfulStatusCode = 200): Promise<Response> {
    const [context, text] = [this.#context, JSON.stringify(data)];
    context.header('Content-Type', 'application/json');
    if (text.length < LEAST_COMPRESSED) return context.body(text, status);
    const isPacked = acceptsGzip(context);
    const bytes = isPacked ? await promisify(gzip)(text) : Buffer.from(text);
    if (isPacked) context.header('Content-Encoding', 'gzip');
    context.header('Content-Length', `${bytes.length}`);
    return context.body(bytes.length > SLICE_BYTES ? this.#streamOf(bytes) : bytes, status);
  }

  end(): void {
    if (this.#body) this.#holdings.release(this.#body);
  }

  #charge({ bytes }: Holding): void {
    this.#gate.charge(this.#context.var.caller, bytes / LIMITS.bytesInRequest);
  }

  #fill(holding: Holding, mostBytes: number): Promise<void> {
    const source = sourceOf(this.#context);
    return new Promise((resolve, reject) => {
      const take = (chunk: Buffer): void =>
        holding.bytes + chunk.length > mostBytes
          ? stop(tooLarge(mostBytes))
          : this.#holdings.add(holding, chunk);
      const stop = (refusal: Refused): void => {
        source.off('data', take).pause();
        reject(refusal);
      };
      const breakOff = (): void => {
        if (!source.readableEnded) stop(new Refused(400, 'bad-request', 'The body broke off.'));
      };
      holding.onEvicted = () => stop(tooBusy());
      source.on('data', take).on('end', resolve).on('error', breakOff).on('close', breakOff);
      if (source.destroyed) breakOff();
    });
  }

  /** It is handed out in slices, so that it can be taken from a client that does not read. */
  #streamOf(bytes: Buffer): ReadableStream {
    const [holdings, holding] = [this.#holdings, this.#holdings.open()];
    holdings.add(holding, bytes);
    this.#charge(holding);
    return slicesOf(holding, () => holdings.release(holding));
  }
}

function slicesOf(holding: Holding, release: () => void): ReadableStream {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (holding.isEvicted) return stream.error(tooBusy());
      stream.enqueue(Buffer.from(holding.chunks[0].subarray(start, (start += SLICE_BYTES))));
      if (start < holding.bytes) return;
      release();
      stream.close();
    },
    cancel: release,
  });
}
