import { createHash } from 'node:crypto';
import { jwtVerify } from 'jose';
import { cutName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { Refused } from '../refusal.js';

const GUEST_PREFIX = 'g';
/** The site's clock may be ahead of the server's. */
const CLOCK_TOLERANCE_SECONDS = 60;

export interface Identity {
  /** A digest, so that the database holds no guest's secret. */
  id: string;
  /** The name that the site vouches for, until the player has had it deleted. */
  name?: string;
  /** The id that version 0.1 gave this user. */
  formerId?: string;
  /** The token's `iss` and `sub`, as JSON. */
  account?: string;
  isOwner?: boolean;
}

export interface Registry {
  database: Database;
  secret: string | undefined;
}

export function isGuest(id: string): boolean {
  return id.startsWith(GUEST_PREFIX);
}

function idOf(prefix: string, source: string): string {
  return prefix + createHash('sha256').update(source).digest('base64url').slice(0, 22);
}

export function guestIdOf(secret: string): string {
  return idOf(GUEST_PREFIX, secret);
}

function refuse(reason: string): never {
  throw new Refused(401, 'bad-token', reason);
}

/** A site without an issuer has no other ids, so one of its users claims them all, and no later site can. */
async function claim(database: Database, formerId: string, iss: string): Promise<void> {
  await database
    .updateTable('parlour_players')
    .set({ issuer: idOf('', iss) })
    .where('id', iss ? '=' : 'like', iss ? formerId : 'u%')
    .where('issuer', 'is', null)
    .execute();
}

/** Sites count their users alike, so a number is the released site's alone: that of the first claim. */
async function mayClaim(database: Database, issuer: string, sub: string): Promise<boolean> {
  if (!/^\d+$/.test(sub)) return true;
  const other = database.selectFrom('parlour_players').select('id').where('issuer', '<>', issuer);
  return !(await other.limit(1).executeTakeFirst());
}

/** Version 0.1 knew a user by the subject alone. Such an id stays with the issuer who is the first to come for it. */
async function accountOf(
  database: Database,
  iss: string,
  sub: string,
): Promise<Identity & { turn?: number }> {
  const [formerId, id, issuer] = [
    idOf('u', sub),
    idOf('s', JSON.stringify([iss, sub])),
    idOf('', iss),
  ];
  const rows = await database
    .selectFrom('parlour_players')
    .select(['id', 'issuer', 'turn'])
    .where('id', 'in', [formerId, id])
    .execute();
  const former = rows.find((row) => row.id === formerId);
  if (former?.issuer === issuer) return { id: formerId, formerId, turn: former.turn };
  if (!former || former.issuer || !(await mayClaim(database, issuer, sub)))
    return {
      id,
      formerId: former ? undefined : formerId,
      turn: rows.find((row) => row.id === id)?.turn,
    };
  await claim(database, formerId, iss);
  return accountOf(database, iss, sub);
}

async function userOf(token: string, { database, secret }: Registry): Promise<Identity> {
  if (!secret) refuse('The server takes no tokens: it has no PARLOUR_SECRET.');
  const { payload } = await jwtVerify(token, Buffer.from(secret), {
    algorithms: ['HS256'],
    requiredClaims: ['sub', 'exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error: Error) => refuse(`The token is refused: ${error.message}.`));
  const { iss = '', sub, name, role } = payload as Record<string, unknown>;
  if (!sub || typeof sub === 'object') refuse('The token is refused: its "sub" names nobody.');
  if (typeof sub === 'number' && !Number.isSafeInteger(sub))
    refuse('The token is refused: as a number, its "sub" loses digits. Write it as a text.');
  if (payload.exp! * 1000 <= Date.now()) refuse('The token is refused: it has expired.');
  if (typeof iss === 'object') refuse('The token is refused: its "iss" is no text.');
  const { turn, ...ids } = await accountOf(database, String(iss), String(sub));
  return {
    ...ids,
    name: (!turn && typeof name === 'string' && cutName(name)) || undefined,
    account: JSON.stringify([String(iss), String(sub)]),
    isOwner: role === 'owner',
  };
}

/** Reads the value of an `Authorization` header. Without one, nobody is known. */
export async function identify(
  authorization: string | undefined,
  registry: Registry,
): Promise<Identity | undefined> {
  if (!authorization) return undefined;
  const [, guest, token] = /^(?:Guest +([\w-]{22,128})|Bearer +(\S+))$/i.exec(authorization) ?? [];
  if (guest) return { id: guestIdOf(guest) };
  if (token) return userOf(token, registry);
  return refuse(
    'Authorization is "Bearer" and a token, or "Guest" and 22 to 128 random characters.',
  );
}

export function known(identity: Identity | undefined): Identity {
  return identity ?? refuse('This needs an Authorization header.');
}

export function owner(identity: Identity | undefined): Identity {
  if (known(identity).isOwner) return identity!;
  throw new Refused(403, 'not-owner', 'This needs a token with the role "owner".');
}
