import { sql } from 'kysely';
import { isNameTooLong, LONGEST_NAME, tidyName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { Refused } from '../refusal.js';
import { foldName } from './fold-name.js';
import { isGuest, type Identity } from './identity.js';
import { isObscene, type OwnWords } from './words.js';

export interface NameRequest {
  identity: Identity;
  wanted?: string;
}

/** A name that is allowed, as the table of players holds it. */
export interface Naming {
  name: string;
  folded_name: string;
  has_chosen: number;
  account: string | null;
}

interface Listed {
  list: 'banned' | 'taken' | 'blocked' | 'allowed';
  text: string;
}

/** No name is longer, so no more of a text need be looked at. */
const MOST_UNITS = 1000;

function tidied(wanted = ''): string {
  return tidyName(wanted.slice(0, MOST_UNITS));
}

/** What the database has to say about some names. */
export class NameRules {
  readonly #words: OwnWords;
  readonly #banned: string[];
  readonly #taken: string[];

  private constructor(rows: Listed[]) {
    const textsOf = (wanted: Listed['list']): string[] =>
      rows.filter(({ list }) => list === wanted).map(({ text }) => text);
    this.#words = { blocked: textsOf('blocked'), allowed: textsOf('allowed') };
    [this.#banned, this.#taken] = [textsOf('banned'), textsOf('taken')];
  }

  static async about(database: Database, requests: NameRequest[]): Promise<NameRules> {
    const names = new Set(
      requests.flatMap(({ identity, wanted }) => [identity.name ?? '', tidied(wanted)]),
    );
    const folded = sql.join([...names].map(foldName));
    const { rows } = await sql<Listed>`
      select 'banned' as list, folded_name as text from parlour_bans where folded_name in (${folded})
      union select 'taken', folded_name from parlour_players
        where folded_name in (${folded}) and substr(id, 1, 1) <> 'g'
      union select case is_allowed when 1 then 'allowed' else 'blocked' end, folded_word from parlour_words`.execute(
      database,
    );
    return new NameRules(rows);
  }

  /** A player cannot mend the site's name for them, so in place of an obscene one they choose their own. */
  vouchedFor({ name }: Identity): string | undefined {
    return name && !isObscene(name, this.#words) ? name : undefined;
  }

  /** The site's name for a player outranks the one that they ask for. */
  judge({ identity, wanted }: NameRequest): Naming | Refused {
    const vouched = this.vouchedFor(identity);
    const name = vouched ?? tidied(wanted);
    if (!name || isNameTooLong(name))
      return new Refused(422, 'bad-name', `A name has 1 to ${LONGEST_NAME} characters.`);
    const folded = foldName(name);
    if (this.#banned.includes(folded) || (!vouched && isObscene(name, this.#words)))
      return new Refused(403, 'banned-name', 'This name may not be used here.');
    if (isGuest(identity.id) && this.#taken.includes(folded))
      return new Refused(409, 'taken-name', 'A signed-in player has this name.');
    return {
      name,
      folded_name: folded,
      has_chosen: Number(!vouched),
      account: identity.account ?? null,
    };
  }
}

/** Throws if it may not be used. */
export async function allowedName(database: Database, request: NameRequest): Promise<Naming> {
  const naming = (await NameRules.about(database, [request])).judge(request);
  if (naming instanceof Refused) throw naming;
  return naming;
}
