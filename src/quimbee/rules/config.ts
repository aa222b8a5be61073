import type { QuimbeeConfig } from './types.js';

/** What the host has `fixed` outranks what is `wished`. `you` names a player who plays alone. */
export function quimbeeConfig(
  fixed: QuimbeeConfig,
  you: string,
  wished: QuimbeeConfig = {},
): QuimbeeConfig {
  return {
    players: fixed.players ?? wished.players ?? [you],
    level: fixed.level ?? wished.level ?? 1,
    coach: fixed.coach ?? wished.coach ?? false,
  };
}
