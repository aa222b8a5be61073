import { tidyName, type Deed, type Listing, type WordLists } from 'parlour-elements/referee';
import { banName, putEntriesBack, removeEntries, unbanName } from '../boards/moderation.js';
import { boardsOf } from '../boards/periods.js';
import type { Database } from '../database/schema.js';
import { listedWords, listWord, unlistWord } from '../players/word-lists.js';
import { Refused } from '../refusal.js';
import { noteDeed } from './log.js';

export function boardsIn(listing: Listing): string[] {
  return 'contest' in listing ? [listing.contest] : boardsOf(listing, listing.period);
}

async function act(database: Database, deed: Deed): Promise<number | void> {
  if ('player' in deed) {
    const choices = boardsIn(deed.of).map((board) => ({ player: deed.player, board }));
    return (deed.type === 'remove' ? removeEntries : putEntriesBack)(database, choices);
  }
  const { type, text } = deed;
  if (!tidyName(text)) throw new Refused(422, 'bad-word', 'The word is empty.');
  if (type === 'ban' || type === 'unban')
    return (type === 'ban' ? banName : unbanName)(database, text);
  return type === 'unlist'
    ? unlistWord(database, text)
    : listWord(database, text, type === 'allow');
}

/** Does what the owner has asked for, and logs it. Gives how many entries it has moved. */
export async function carryOut(database: Database, author: string, deed: Deed): Promise<number> {
  const count = await act(database, deed);
  if (count || deed.type !== 'remove') await noteDeed(database, author, deed);
  return count ?? 0;
}

export async function readWordLists(database: Database): Promise<WordLists> {
  const bans = await database
    .selectFrom('parlour_bans')
    .selectAll()
    .orderBy('folded_name')
    .execute();
  const words = await listedWords(database);
  const listed = (wanted: boolean): string[] =>
    words.filter(({ isAllowed }) => isAllowed === wanted).map(({ word }) => word);
  return {
    banned: bans.map(({ name, folded_name }) => name ?? folded_name),
    blocked: listed(false),
    allowed: listed(true),
  };
}
