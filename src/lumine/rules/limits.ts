export const SLOWEST_BPM = 30;
export const FASTEST_BPM = 300;

/** The least and the most in game right. */
export const COLUMNS = [8, 30] as const;
export const ROWS = [8, 16] as const;

export const LAYOUTS = ['puzzle', 'logic', 'random'] as const;
