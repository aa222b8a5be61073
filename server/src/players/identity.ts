import { createHash } from 'node:crypto';
import { jwtVerify } from 'jose';
import { cutName } from 'parlour-elements/referee';
import { Refused } from '../refusal.js';

const GUEST_PREFIX = 'g';

export interface Identity {
  /** A digest, so that the database holds neither a guest's secret nor the site's user ids. */
  id: string;
  /** The name that the site vouches for. */
  name?: string;
}

export function isGuest(id: string): boolean {
  return id.startsWith(GUEST_PREFIX);
}

function idOf(prefix: string, source: string): string {
  return prefix + createHash('sha256').update(source).digest('base64url').slice(0, 22);
}

function refuse(reason: string): never {
  throw new Refused(401, 'bad-token', reason);
}

async function userOf(token: string, secret: string | undefined): Promise<Identity> {
  if (!secret) refuse('The server takes no tokens: it has no PARLOUR_SECRET.');
  const { payload } = await jwtVerify(token, Buffer.from(secret), {
    algorithms: ['HS256'],
    requiredClaims: ['sub', 'exp'],
  }).catch((error: Error) => refuse(`The token is refused: ${error.message}.`));
  const { sub, name } = payload as { sub: unknown; name?: unknown };
  if (!sub || typeof sub === 'object') refuse('The token is refused: its "sub" names nobody.');
  return {
    id: idOf('u', String(sub)),
    name: (typeof name === 'string' && cutName(name)) || undefined,
  };
}

/** Reads the value of an `Authorization` header. Without one, nobody is known. */
export async function identify(
  authorization: string | undefined,
  secret: string | undefined,
): Promise<Identity | undefined> {
  if (!authorization) return undefined;
  const [, guest, token] = /^(?:Guest +([\w-]{22,128})|Bearer +(\S+))$/i.exec(authorization) ?? [];
  if (guest) return { id: idOf(GUEST_PREFIX, guest) };
  if (token) return userOf(token, secret);
  return refuse(
    'Authorization is "Bearer" and a token, or "Guest" and 22 to 128 random characters.',
  );
}

export function known(identity: Identity | undefined): Identity {
  return identity ?? refuse('This needs an Authorization header.');
}
