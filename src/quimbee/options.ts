import type { OptionType } from '../shell/index.js';
import { PLAYER_FAULTS, playerFault, tidyName } from './rules/players.js';

/** Names between commas, or an array. After a bad value, `expected` names what was wrong with it. */
export const playersOption: OptionType<string[] | undefined> = {
  fallback: undefined,
  expected: '',
  read(text, raw) {
    const names: string[] = Array.isArray(raw) ? raw : text.split(/[,，、،]/);
    const fault = playerFault(names);
    if (!fault) return names.map(tidyName);
    this.expected = PLAYER_FAULTS[fault.kind];
    return undefined;
  },
};
