/** From this width, cards stand side by side with their pictures on top. */
export const WIDE = 640;

/** In pixels. `around` is all that is no card. The loader reserves room by these. */
export const NARROW_LAYOUT = { around: 226, card: 104, gap: 10 };
export const WIDE_LAYOUT = { around: 184, card: 262, gap: 16 };

/** For the wide layout. Four games make a square, so that none stands alone. */
export function columnsFor(count: number): number {
  return count === 4 ? 2 : Math.min(count, 3);
}

export function heightOf({ around, card, gap }: typeof WIDE_LAYOUT, rows: number): number {
  return around + rows * (card + gap) - gap;
}
