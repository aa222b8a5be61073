import type { QombiConfig } from './types.js';

/** What the host has `fixed` outranks what is `wished`. The default wish is the daily game's. */
export function qombiConfig(
  fixed: QombiConfig,
  wished: QombiConfig = { oneLayout: true },
): QombiConfig {
  const { timed = wished.timed, learn = wished.learn } = fixed;
  const { oneLayout, newLayouts } = wished;
  return {
    timed: timed ?? false,
    learn: learn ?? false,
    ...(oneLayout && { oneLayout }),
    ...(newLayouts && { newLayouts }),
  };
}
