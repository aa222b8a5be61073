import { COLUMN_LENGTH, levelOf, LEVELS_PER_STAGE, tempoOf } from './pace.js';
import type { LumineLeftState } from './types.js';
import { countSweptBlawks, LIGHT, MARKED, SWEPT, WIDTH, withMarks } from './well.js';

export const POINTS = { blawk: 40, blawkOfMany: 160, oneColour: 1000, allClear: 10_000 };
export const MANY_BLAWKS = 4;

/** The BLAWKs of this pass: those erased, and those swept and about to be. */
export function blawksOfPass({ well, passBlawks }: LumineLeftState): number {
  return passBlawks + countSweptBlawks(well);
}

function pointsOfPass(blawks: number): number {
  return blawks * (blawks < MANY_BLAWKS ? POINTS.blawk : POINTS.blawkOfMany);
}

function payBonus(draft: LumineLeftState): void {
  const colours = new Set(draft.well.flat().map((block) => block & LIGHT)).size;
  if (colours === 0) {
    draft.score += POINTS.allClear;
    draft.allClears++;
  } else if (colours === 1 && !draft.passBonus) {
    draft.score += POINTS.oneColour;
    draft.oneColours++;
    draft.passBonus = true;
  }
}

function eraseSwept(draft: LumineLeftState): void {
  const { well, passBlawks } = draft;
  if (!well.some((column) => column.some((block) => block & SWEPT))) return;
  const blawks = countSweptBlawks(well);
  draft.well = withMarks(well.map((column) => column.filter((block) => !(block & SWEPT))));
  draft.erased += well.flat().length - draft.well.flat().length;
  draft.blawks += blawks;
  draft.passBlawks += blawks;
  draft.score += pointsOfPass(draft.passBlawks) - pointsOfPass(passBlawks);
  payBonus(draft);
}

function enterColumn(draft: LumineLeftState, x: number): void {
  if (!draft.well[x].some((block) => block & MARKED)) return eraseSwept(draft);
  draft.well = [...draft.well];
  draft.well[x] = draft.well[x].map((block) => (block & MARKED ? block | SWEPT : block));
}

/** A stage begins only here, so that its music starts with the bar. */
function finishPass(draft: LumineLeftState): void {
  eraseSwept(draft);
  const stage = Math.floor((levelOf(draft) - 1) / LEVELS_PER_STAGE);
  draft.pass = stage === draft.stage ? draft.pass + 1 : 0;
  draft.stage = stage;
  draft.bar -= WIDTH * COLUMN_LENGTH;
  draft.passBlawks = 0;
  draft.passBonus = false;
}

/** Moves the bar on by one tick. */
export function moveSweeper(draft: LumineLeftState): void {
  const column = Math.floor(draft.bar / COLUMN_LENGTH) + 1;
  draft.bar += tempoOf(draft);
  if (draft.bar < column * COLUMN_LENGTH) return;
  if (column === WIDTH) finishPass(draft);
  enterColumn(draft, column % WIDTH);
}
