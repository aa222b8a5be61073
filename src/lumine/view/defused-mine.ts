import { unsafeCSS } from 'lit';

// These are values. A minifier takes whatever is tagged `css` for a whole sheet.

/** A round mine with four horns, on a calm ground. It is a background, over which the tick is drawn. */
export const DEFUSED_MINE = unsafeCSS(
  'radial-gradient(closest-side, #0a3532 62%, #0000 68%),' +
    'linear-gradient(#0a3532 0 0) center / 14% 84% no-repeat,' +
    'linear-gradient(#0a3532 0 0) center / 84% 14% no-repeat #2b9488',
);

export const TICK = unsafeCSS('polygon(0 58%, 17% 40%, 37% 60%, 82% 8%, 100% 24%, 38% 96%)');
