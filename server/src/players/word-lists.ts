import { tidyName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { foldName } from './fold-name.js';
import { Refused } from '../refusal.js';

export async function listWord(
  database: Database,
  word: string,
  isAllowed: boolean,
): Promise<void> {
  if (!tidyName(word)) throw new Refused(422, 'bad-word', 'The word is empty.');
  const row = { folded_word: foldName(word), word: tidyName(word), is_allowed: Number(isAllowed) };
  await database
    .insertInto('parlour_words')
    .values(row)
    .onConflict((conflict) => conflict.column('folded_word').doUpdateSet(row))
    .execute();
}

export async function unlistWord(database: Database, word: string): Promise<void> {
  const listed = await database
    .deleteFrom('parlour_words')
    .where('folded_word', '=', foldName(word))
    .returningAll()
    .executeTakeFirst();
  if (!listed) throw new Refused(409, 'not-listed', `"${word}" is neither blocked nor allowed.`);
}

export async function listedWords(
  database: Database,
): Promise<{ word: string; isAllowed: boolean }[]> {
  const rows = await database.selectFrom('parlour_words').selectAll().orderBy('word').execute();
  return rows.map(({ word, is_allowed }) => ({ word, isAllowed: !!is_allowed }));
}
