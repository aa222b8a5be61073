import { existsSync } from 'node:fs';

/** Debian packages whose programs and files the tests and benchmarks compare with. */
export const REFERENCE_PACKAGES = [
  'lmarbles',
  'sgt-puzzles',
  'freecell-solver-bin',
  'libgsm-tools',
  'qqwing',
];

export const ORIGINAL_LEVELSET = '/usr/share/lmarbles/levels/Original';

/** A folder of other people's sample files, with `images/` and `audio/`. */
export const SAMPLES = process.env.PARLOUR_SAMPLES;

/** Options for a test that needs a file from outside: it skips and says why, but never in CI. */
export function needs(path, what) {
  if (path && existsSync(path)) return {};
  if (process.env.CI) throw new Error(`CI may skip no test, but lacks ${what}.`);
  return { skip: `needs ${what}` };
}
