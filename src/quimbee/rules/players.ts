import type { BotSkill } from './types.js';

export const MAX_PLAYERS = 6;
export const MAX_LEVEL = 4;
export const MAX_NAME_LENGTH = 16;
/** One character can carry any number of combining marks. */
const MAX_NAME_UNITS = 400;

export const PLAYER_FAULTS = {
  count: 'a list of 1 to 6 players',
  empty: 'a name for every player',
  long: 'names of at most 16 characters',
  duplicate: 'a different name for each player',
  bot: 'bot, bot:easy or bot:expert for a computer player',
};

export interface PlayerFault {
  kind: keyof typeof PLAYER_FAULTS;
  /** The player at fault, from 0. */
  index?: number;
}

export function tidyName(name: string): string {
  return name.replace(/\s+/g, ' ').trim().normalize();
}

export function botSkill(name: string): BotSkill | null {
  const match = /^bot(?: ?: ?(easy|normal|expert))?$/.exec(tidyName(name).toLowerCase());
  return match && ((match[1] ?? 'normal') as BotSkill);
}

function isTooLong(name: string): boolean {
  return (
    name.length > MAX_NAME_LENGTH &&
    (name.length > MAX_NAME_UNITS ||
      [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH)
  );
}

/** The first thing that is wrong with a list of players. */
export function playerFault(players: unknown): PlayerFault | undefined {
  if (!Array.isArray(players) || !players.length || players.length > MAX_PLAYERS) {
    return { kind: 'count' };
  }
  const names = players.map((name) =>
    typeof name === 'string' ? tidyName(name).toLowerCase() : '',
  );
  for (const [index, name] of names.entries()) {
    if (botSkill(name)) continue;
    if (!/[^\p{Cc}\p{Cf}\s]/u.test(name)) return { kind: 'empty', index };
    if (/^bot ?:/.test(name)) return { kind: 'bot', index };
    if (isTooLong(name)) return { kind: 'long', index };
    if (names.indexOf(name) < index) return { kind: 'duplicate', index };
  }
  return undefined;
}
