import { html, nothing, svg, type TemplateResult } from 'lit';
import { ACE, codeOf, JACK, JOKER, SPARE, type CardName } from '../../rules/cards.js';
import { courtFigures } from './courts.js';
import { placed } from './paths.js';
import { BACKS, INDICES, PIPS, type Back } from './shapes.js';

/**
 * `full` is the classic face. Small cards have one large index instead, with its suit where a fan
 * leaves it in sight: beside it in a `column`, and below it in a `row`.
 */
export type FaceStyle = 'full' | 'column' | 'row';

/** A style, and the factor by which its large index is shrunk to fit what is left in sight. */
export type Face = [style: FaceStyle, scale: number];

/** How much of a card, which is 100 wide, each style needs in sight: of its top, and of its side. */
const NEEDS = { full: { top: 39.5, side: 20 }, column: 46, row: 34 };
/** Beside full faces, a large index at its full size would shout. */
const AMONG_FULL_FACES = 0.7;

/** The face that shows rank and suit within the strip that the next card, so far away, leaves. */
export function faceWithin(usual: FaceStyle, across: number, down: number): Face {
  const [style, room] = down > across ? (['column', down] as const) : (['row', across] as const);
  const isFull = usual === 'full';
  if (room <= 0 || (isFull && room >= NEEDS.full[style === 'row' ? 'side' : 'top']))
    return [usual, 1];
  return [
    style,
    Math.min(Math.floor((room / NEEDS[style]) * 50) / 50, isFull ? AMONG_FULL_FACES : 1),
  ];
}

/** Where a pip, an index or a figure stands, and its scale. */
type Place = [x: number, y: number, scale?: number];

interface Plan {
  pips: Place[];
  indices: Place[];
  figures: Place[];
}

const [LEFT, MIDDLE, RIGHT] = [32, 50, 68];
const PIP = 0.94;
const PEN = 3;

const isCourt = (rank: number): boolean => rank >= JACK && rank < SPARE;
const pair = (y: number): Place[] => [
  [LEFT, y],
  [RIGHT, y],
];

/** What a card shows twice, once each way up. */
function twice(places: Place[]): Place[] {
  return [...places, ...places.map(([x, y, scale = PIP]): Place => [100 - x, 140 - y, -scale])];
}

function pipsOfHalf(rank: number): Place[] {
  if (rank <= ACE || rank >= JOKER) return [];
  if (rank >= JACK) return [[28.5, 24, 0.68]];
  if (rank < 4) return [[MIDDLE, 26]];
  const between: Place[] = rank === 8 || rank === 10 ? [[MIDDLE, rank === 8 ? 48 : 41]] : [];
  return [...pair(26), ...(rank > 8 ? pair(55) : []), ...between];
}

function pipsOfMiddle(rank: number): Place[] {
  if (rank <= ACE) return [[MIDDLE, 70, 2.2]];
  if (rank >= 10) return [];
  if (rank < 6 || rank === 9) return rank % 2 ? [[MIDDLE, 70]] : [];
  return rank === 7 ? [...pair(70), [MIDDLE, 48]] : pair(70);
}

function planOf(rank: number, style: FaceStyle, scale: number): Plan {
  if (style === 'full') {
    return {
      pips: [...twice([[11, 33, 0.58], ...pipsOfHalf(rank)]), ...pipsOfMiddle(rank)],
      indices: twice([[5.5, 7, 0.9]]),
      figures: isCourt(rank) ? twice([[0, 0, 1]]) : [],
    };
  }
  const [index, pip, emblem, figure]: Place[] =
    style === 'row'
      ? [
          [8 * scale, 9, 1.55 * scale],
          [18 * scale, 9 + 48 * scale, 1.3 * scale],
          [64, 102, 2.6],
          [12, 55, 1.1],
        ]
      : [
          [11, 7 * scale, 1.85 * scale],
          [93 - 18 * scale, 24 * scale, 1.8 * scale],
          [50, 94, 3.3],
          [-25, 30, 1.5],
        ];
  return isCourt(rank)
    ? { pips: [pip], indices: [index], figures: [figure] }
    : { pips: [pip, emblem], indices: [index], figures: [] };
}

function allOf(path: string, places: Place[]): string {
  return places.map(([x, y, scale = PIP]) => placed(path, x, y, scale)).join('');
}

function renderOrnament({ rank, suit }: CardName): unknown {
  if (rank >= JACK)
    return svg`<rect class="border" x="20.5" y="12" width="59" height="116" rx="2" />`;
  return rank === ACE && suit === 'spades'
    ? svg`<circle class="wreath" cx="50" cy="70" r="31" />`
    : nothing;
}

function drawFace({ rank, suit }: CardName, style: FaceStyle, scale: number): TemplateResult {
  const { pips, indices, figures } = planOf(rank, style, scale);
  const ornament = style === 'full' ? renderOrnament({ rank, suit }) : nothing;
  const court = figures.map(
    ([x, y, size]) =>
      svg`<use href="#figure-${rank}" transform="translate(${x} ${y})scale(${size})" />`,
  );
  // prettier-ignore
  return html`<svg class="face ${suit}" viewBox="0 0 100 140" aria-hidden="true">${ornament}${court}<path class="pips" d=${allOf(PIPS[suit], pips)} /><path class="index" stroke-width=${PEN * indices[0][2]!} d=${allOf(INDICES[rank - 1] ?? '', indices)} /></svg>`;
}

const faces = new Map<string, TemplateResult>();

export function renderFace(name: CardName, style: FaceStyle, scale = 1): TemplateResult {
  const key = codeOf(name) + style + scale;
  if (!faces.has(key)) faces.set(key, drawFace(name, style, scale));
  return faces.get(key)!;
}

// prettier-ignore
export const cardBack = html`<svg viewBox="0 0 100 140" aria-hidden="true" stroke="#fdf8ea" fill="none"><rect x="5" y="5" width="90" height="130" rx="4" fill="url(#weave)" stroke="none" /><circle class="ground" cx="50" cy="70" r="22" stroke-width="2" /><path d="M50 52q2 16 18 18-16 2-18 18-2-16-18-18 16-2 18-18" fill="#fdf8ea" /><path d="M9 9h82v122H9zM50 58a12 12 0 1 0 .1 0" /></svg>`;

/** The shapes that cards refer to. */
export function renderDeck(back: Back): TemplateResult {
  return html`<svg class="deck" aria-hidden="true">
    <defs>
      ${courtFigures}
      <pattern id="weave" width="10" height="10" patternUnits="userSpaceOnUse">
        <rect class="ground" width="10" height="10" />
        <path d=${BACKS[back]} fill="none" stroke="#fff9" stroke-width=".7" />
      </pattern>
    </defs>
  </svg>`;
}
