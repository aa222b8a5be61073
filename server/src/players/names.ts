import { isNameTooLong, LONGEST_NAME, tidyName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { Refused } from '../refusal.js';
import type { Identity } from './identity.js';

/** Equal for names that differ only in case, accents, spaces or punctuation. */
export function foldName(name: string): string {
  const plain = name.normalize('NFKD').toLowerCase();
  return (
    plain.replace(/[\p{Z}\p{P}\p{C}\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '') || plain
  );
}

/** The site's name for a player outranks the one that they ask for. Throws if it may not be used. */
export async function allowedName(
  database: Database,
  identity: Identity,
  wanted = '',
): Promise<string> {
  const name = identity.name ?? tidyName(wanted);
  if (!name || isNameTooLong(name)) {
    throw new Refused(422, 'bad-name', `A name has 1 to ${LONGEST_NAME} characters.`);
  }
  const ban = await database
    .selectFrom('bans')
    .selectAll()
    .where('folded_name', '=', foldName(name))
    .executeTakeFirst();
  if (ban) throw new Refused(403, 'banned-name', 'This name may not be used here.');
  return name;
}
