import { svg, type TemplateResult } from 'lit';

type Layer = [paint: string, path: string];

const BODY: Layer[] = [
  ['robe', 'M21 70v-7q2-9 19-13h20q17 4 19 13v7z'],
  ['gold', 'M32 52.5 40 50h20l8 2.5L63 70H37z'],
  ['trim', 'M37 51l3-1h20l3 1-5 19H42z'],
  ['beads', 'M25 61l3 9M29 57l4 13M75 61l-3 9M71 57l-4 13'],
  ['ivory', 'M50 57l4 6.5-4 6.5-4-6.5zM44 56l2 3-2 2-1.5-2.5zM56 56l-2 3 2 2 1.5-2.5z'],
];

const FACE: Layer[] = [
  ['skin', 'M46 44v6q4 5 8 0v-6z'],
  ['skin', 'M42 28h16v9q0 9-8 10.5-8-1.5-8-10.5z'],
  ['bare', 'M43.5 33q2.5-1.7 5 0M52 33q2.5-1.7 4.5 0M50.5 34l-1.7 5.5h2.2'],
  ['eyes', 'M46.2 35v.3M54.2 35v.3'],
  ['lips', 'M47.3 42.5q2.7-1 5.4 0-2.7 2.8-5.4 0'],
];

const HAND: Layer = ['skin', 'M70 58q3-2 6 0v5q-3 2.5-6 0z'];

/** The upper halves of jack, queen, king and joker, between x 20 and 80 and y 14 and 70. */
const FIGURES: Layer[][] = [
  [
    ['gold', 'M40 28q0 10-4 14 1 6 8 4h12q7 2 8-4-4-4-4-14zM72 22h2v48h-2z'],
    [
      'ivory',
      'M73 15l2.5 8h-5zM72 26q-3 0-5-2-2 5 0 10 2-2 5-2zM74 27l4 2-4 2zM38 50l6-3h12l6 3-5 6-7-3-7 3z',
    ],
    ...FACE,
    ['robe', 'M40 28q-6-9 8-9h12q7 3 0 9z'],
    ['ivory', 'M48 26q1-11 16-10-4 8-16 10'],
    ['trim', 'M39 26h22v4H39z'],
    ['beads', 'M41 28h19'],
    HAND,
  ],
  [
    ['trim', 'M41 25q-7 10-8 27l9-2h16l9 2q-1-17-8-27z'],
    ['ivory', 'M39 50l7-2h8l7 2q-11 14-22 0'],
    ...FACE,
    [
      'gold',
      'M50 27q-11-2-10 11 1 6-3 12 8-1 5.5-15Q48 32 50 27q2 5 7.5 8Q55 49 63 50q-4-6-3-12 1-13-10-11',
    ],
    [
      'gold',
      'M41 27l-2-8 5 3 2-5 4 3 4-3 2 5 5-3-2 8q-9-3-18 0M73 58q-2-9 0-18 1 9 0 18 1-8 5-10-1 6-5 10',
    ],
    [
      'lips',
      'M71 35a2.6 2.6 0 1 1 4 0 2.6 2.6 0 1 1 0 4 2.6 2.6 0 1 1-4 0 2.6 2.6 0 1 1 0-4M50 21l1.5 2-1.5 2-1.5-2z',
    ],
    ['gold', 'M73 35a2 2 0 1 0 .1 0'],
    HAND,
  ],
  [
    ['ivory', 'M40 28q0 13-5 18 3 5 9 2h12q6 3 9-2-5-5-5-18zM71 54V22l2-6 2 6v32z'],
    ...FACE,
    ['ivory', 'M42 37q1 5 4 4.5l4-1.5 4 1.5q3 .5 4-4.5 2 13-8 20-10-7-8-20'],
    [
      'bare',
      'M45 44q3 0 5-2 2 2 5 2M48.5 45h3M47 47l1 5M53 47l-1 5M50 48v6M73 23v31M40 36q0 7-2 10M60 36q0 7 2 10',
    ],
    ['robe', 'M41 26q0-8 9-8t9 8z'],
    ['gold', 'M40 30l-3-13 7.5 7L50 15l5.5 9 7.5-7-3 13zM67 54h12v3H67z'],
    ['lips', 'M50 23l2 3-2 3-2-3zM44 26.5a1 1 0 1 0 .1 0M56 26.5a1 1 0 1 0 .1 0'],
    HAND,
  ],
  [
    ['ivory', 'M42 47 31 55l10-1 1 9 8-7 8 7 1-9 10 1-11-8z'],
    ...FACE,
    ['trim', 'M44 28q-2-12 9-14-1 6 4 14z'],
    ['robe', 'M41 31q-5-7-10 2 0-19 19-6 19-13 19 6-5-9-10-2z'],
    [
      'gold',
      'M41 28h18v3H41zM31 32a2.5 2.5 0 1 0 .1 0M69 32a2.5 2.5 0 1 0 .1 0M54 12a2 2 0 1 0 .1 0',
    ],
  ],
];

/** Defines `#figure-11` to `#figure-14`. */
export const courtFigures: TemplateResult[] = FIGURES.map(
  (layers, index) =>
    svg`<g id="figure-${index + 11}" class="figure">${[...BODY, ...layers].map(
      ([paint, path]) => svg`<path class=${paint} d=${path} />`,
    )}</g>`,
);
