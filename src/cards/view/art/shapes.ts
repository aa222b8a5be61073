const STAR = 'M0-10l2.6 6.9 7.4.4-5.8 4.6 2 7.1L0 5l-6.2 4 2-7.1-5.8-4.6 7.4-.4z';

/** Each suit's pip, 20 units across and centred on the origin. */
export const PIPS = {
  clubs:
    'M-2.6-1.7A4.6 4.6 0 1 1 2.6-1.7 4.6 4.6 0 1 1 .9 3.6Q1.2 8 3.5 10h-7Q-1.2 8-.9 3.6A4.6 4.6 0 1 1-2.6-1.7z',
  diamonds: 'M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5z',
  hearts: 'M0 10C-3 4.5-9.5 1-9.5-4.5A4.8 4.8 0 0 1 0-5.2 4.8 4.8 0 0 1 9.5-4.5C9.5 1 3 4.5 0 10z',
  spades:
    'M0-10.5C3-5 9-2.5 9 2.5A4.1 4.1 0 0 1 1 4.2Q1.3 8 3.5 10h-7Q-1.3 8-1 4.2A4.1 4.1 0 0 1-9 2.5C-9-2.5-3-5 0-10.5z',
  red: STAR,
  black: STAR,
};

/** The indices as pen strokes, 12 by 18 units, so that they look the same without any font. */
export const INDICES = [
  'M0 18 6 0l6 18M2 12.5h8',
  'M1 4.5C1-1.5 11-1.5 11 4.5 11 10 1 12 1 18h10.5',
  'M1 0h10L5 7c8-1 8 11 .5 11Q2 18 .5 15',
  'M9 18V0L0 13h12.5',
  'M10.5 0H2L1.3 8C6 4.5 11.5 7 11.5 12c0 7-9 7.5-11 3',
  'M9 0Q1 2.5.8 12.5a5.3 5.5 0 1 0 0-.1',
  'M.5 0h11Q5 9 4.5 18',
  'M6 8a4.3 4 0 1 1 .1 0 5.2 5 0 1 1-.1 0',
  'M3 18Q11 15.5 11.2 5.5a5.3 5.5 0 1 0 0 .1',
  'M-1 0v18M4.5 5a4.5 5 0 0 1 9 0v8a4.5 5 0 0 1-9 0z',
  'M5 0h7M9.5 0v13c0 6.5-9 6.5-9 0',
  'M.5 6a5.5 6 0 0 1 11 0v6a5.5 6 0 0 1-11 0zM6 12l7 7',
  'M1.5 0v18M11 0 1.5 11M5 7.5 12 18',
  'M6 1v16M0 5l12 8M12 5 0 13',
  'M6 2l6 7-6 7-6-7z',
];

/** One repeat of each back's pattern, 10 units square. */
export const BACKS = {
  crimson: 'M0 5l5-5 5 5-5 5zM5 4v2M4 5h2',
  navy: 'M0 0a5 5 0 0 0 10 0M-5 5a5 5 0 0 0 10 0 5 5 0 0 0 10 0M3 0a2 2 0 0 0 4 0',
  plum: 'M5 0a5 5 0 0 0 5 5 5 5 0 0 0-5 5 5 5 0 0 0-5-5 5 5 0 0 0 5-5a5 5 0 1 0 .1 0',
  amber: 'M0 4l5-3 5 3M0 9l5-3 5 3M5 0v10',
};

export type Back = keyof typeof BACKS;
