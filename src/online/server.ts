import { isObject } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import { checkPause, pause } from './pauses.js';
import { isRefusal, ServerRefusal, WrongServer } from './refusal.js';

const PATIENCE_MS = 20_000;
/** A slow line gets this much more time for each character that is sent, and for a download of progress. */
const MS_PER_CHARACTER = 0.02;
const DOWNLOAD_MS = 400_000;

/** The attribute's value as an address that paths can be added to. */
export function addressIfAny(server?: string): string | undefined {
  const url = server && URL.canParse(server, document.baseURI) && new URL(server, document.baseURI);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

/** The same, but it throws for a bad one. */
export function addressOf(server: string): string {
  const address = addressIfAny(server);
  if (address) return address;
  const expected = 'Expected an address such as https://games.example.org.';
  throw new ParlourError(
    'bad-attribute',
    `server="${server.slice(0, 60)}" is ignored. ${expected}`,
  );
}

export interface Call<Answer> {
  method?: string;
  body?: unknown;
  /** Set where either way may be megabytes long. The body is then compressed. */
  isLarge?: boolean;
  /** Set to keep back even the site's cookies and the page's address. */
  isAnonymous?: boolean;
  /** Whether the answer is what was asked for. A proxy or a broken server may send anything. */
  expect(answer: Record<string, unknown>): boolean | Answer;
}

/** Calls one server, as one player. */
export type Caller = <Answer>(path: string, call: Call<Answer>) => Promise<Answer>;

function gzipped(text: string): Promise<ArrayBuffer> {
  return new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream('gzip')),
  ).arrayBuffer();
}

export async function callServer<Answer>(
  url: string,
  authorization: string | undefined,
  { method, body: data, isLarge, isAnonymous, expect }: Call<Answer>,
): Promise<Answer> {
  const fail = (cause: string): never => {
    throw new ParlourError('server-unavailable', `${url.split('?')[0]} ${cause}.`);
  };
  checkPause(url, authorization);
  const body = JSON.stringify(data) as string | undefined;
  const ending = new AbortController();
  const allow = (time: number): ReturnType<typeof setTimeout> =>
    setTimeout(() => ending.abort(), time);
  const asking = allow(PATIENCE_MS + (body?.length ?? 0) * MS_PER_CHARACTER);
  const response = await fetch(url, {
    method,
    body: isLarge ? await gzipped(body!) : body,
    headers: {
      ...(authorization && { authorization }),
      ...(body && { 'content-type': `application/${isLarge ? 'gzip' : 'json'}` }),
    },
    signal: ending.signal,
    ...(isAnonymous && { credentials: 'omit', referrerPolicy: 'strict-origin' }),
  })
    .catch(() => fail('gives no answer, or was not started with this site as an --origin'))
    .finally(() => clearTimeout(asking));
  const reading = allow(isLarge ? DOWNLOAD_MS : PATIENCE_MS);
  const answer: unknown = await response.json().catch(() => undefined);
  clearTimeout(reading);
  if (response.ok && isObject(answer) && expect(answer)) return answer as Answer;
  const mayPass = response.status >= 500 || response.status === 429;
  if (!response.ok && !mayPass && isRefusal(answer)) throw new ServerRefusal(answer);
  const cause = isRefusal(answer)
    ? `says: ${answer.message}`
    : `gives an answer (${response.status}) that makes no sense`;
  const retryAfter = response.headers.get('retry-after');
  if (mayPass && retryAfter) pause(url, authorization, retryAfter, `${url.split('?')[0]} ${cause}`);
  if (mayPass) return fail(cause);
  throw new WrongServer(`${url.split('?')[0]} ${cause}. Is the attribute server right?`);
}
