import { SignJWT } from 'jose';
import { COMMAND_LINE } from '../desk/log.js';
import { settingsFrom, type ServerOptions } from '../settings.js';

const MINUTES = 30;

/** `address` is the server's, as the owner's browser reaches it. */
export async function deskLink(options: ServerOptions, address: string): Promise<string> {
  const { secret } = settingsFrom(options);
  if (!secret)
    throw new Error('Set PARLOUR_SECRET, here and for the server: the link is signed with it.');
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error(`--url is written like https://games.example.org, not "${address}".`);
  const token = await new SignJWT({ role: 'owner' })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(COMMAND_LINE)
    .setExpirationTime(`${MINUTES}m`)
    .sign(Buffer.from(secret));
  return `${address.replace(/(\/desk)?\/*$/, '')}/desk#token=${token}`;
}
