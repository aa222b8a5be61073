import { canonical } from '../../core/canonical.js';
import type { AnyMove } from '../../core/rules.js';
import type { QuimbeeState } from '../rules/types.js';
import { easyMove, normalMove } from './bots.js';
import { bestQuimbeeMove } from './expert.js';

const BRAINS = { easy: easyMove, normal: normalMove, expert: bestQuimbeeMove };

/** False for a move in a bot's turn that the bot would not make. */
export function isComputersOwn(before: QuimbeeState, move: AnyMove): boolean {
  const { bot } = before.players[before.current];
  return !bot || canonical(move) === canonical(BRAINS[bot](before));
}
