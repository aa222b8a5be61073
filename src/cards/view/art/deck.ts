import { html, svg, type TemplateResult } from 'lit';
import { ACE, JACK, JOKER, SPARE, type CardName } from '../../rules/cards.js';
import { courtFigures } from './courts.js';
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

const [LEFT, MIDDLE, RIGHT] = [32, 50, 68];
const HALF_TURN = 'rotate(180 50 70)';

function pip(suit: string, x: number, y: number, scale = 0.94): TemplateResult {
  return svg`<use href="#${suit}" transform="translate(${x} ${y})scale(${scale})" />`;
}

function index(rank: number, x: number, y: number, scale: number): TemplateResult {
  const place = `translate(${x} ${y})scale(${scale})`;
  if (!rank) return svg``;
  return svg`<path class="index" d=${INDICES[rank - 1]} transform=${place} />`;
}

function figure(rank: number, transform = 'scale(1)'): TemplateResult {
  return svg`<use href="#figure-${rank}" transform=${transform} />`;
}

/** What a card shows twice, once each way up. */
function renderHalf({ rank, suit }: CardName): unknown[] {
  const pair = (y: number): TemplateResult[] => [pip(suit, LEFT, y), pip(suit, RIGHT, y)];
  const corner = [index(rank, 5.5, 7, 0.9), pip(suit, 11, 33, 0.58)];
  if (rank <= ACE || rank === SPARE) return corner;
  if (rank >= JACK) return [corner, figure(rank), rank < JOKER ? pip(suit, 28.5, 24, 0.68) : ''];
  return [
    corner,
    rank < 4 ? pip(suit, MIDDLE, 26) : pair(26),
    rank > 8 ? pair(55) : '',
    rank === 8 || rank === 10 ? pip(suit, MIDDLE, rank === 8 ? 48 : 41) : '',
  ];
}

function renderMiddle({ rank, suit }: CardName): unknown {
  if (rank <= ACE) {
    const wreath = svg`<circle class="wreath" cx="50" cy="70" r="31" />`;
    return [suit === 'spades' ? wreath : '', pip(suit, MIDDLE, 70, 2.2)];
  }
  if (rank >= JACK)
    return svg`<rect class="border" x="20.5" y="12" width="59" height="116" rx="2" />`;
  if (rank < 6 || rank === 9) return rank % 2 ? pip(suit, MIDDLE, 70) : '';
  if (rank === 10) return '';
  return [pip(suit, LEFT, 70), pip(suit, RIGHT, 70), rank === 7 ? pip(suit, MIDDLE, 48) : ''];
}

function renderLarge({ rank, suit }: CardName, [style, scale]: Face): unknown[] {
  const isRow = style === 'row';
  const isCourt = rank >= JACK && rank < SPARE;
  const figurePlace = isRow ? 'translate(12 55)scale(1.1)' : 'translate(-25 30)scale(1.5)';
  return [
    isRow ? index(rank, 8 * scale, 9, 1.55 * scale) : index(rank, 11, 7 * scale, 1.85 * scale),
    isRow
      ? pip(suit, 18 * scale, 9 + 48 * scale, 1.3 * scale)
      : pip(suit, 93 - 18 * scale, 24 * scale, 1.8 * scale),
    isCourt
      ? figure(rank, figurePlace)
      : pip(suit, isRow ? 64 : 50, isRow ? 102 : 94, isRow ? 2.6 : 3.3),
  ];
}

export function renderFace(name: CardName, style: FaceStyle, scale = 1): TemplateResult {
  const half = style === 'full' && renderHalf(name);
  return html`<svg class="face ${name.suit}" viewBox="0 0 100 140" aria-hidden="true">
    ${half ? svg`${renderMiddle(name)}${half}<g transform=${HALF_TURN}>${half}</g>` : renderLarge(name, [style, scale])}
  </svg>`;
}

export const cardBack = html`<svg viewBox="0 0 100 140" aria-hidden="true">
  <use href="#back" />
</svg>`;

/** The shapes that all cards refer to. */
export function renderDeck(back: Back): TemplateResult {
  return html`<svg class="deck" aria-hidden="true">
    <defs>
      ${Object.entries(PIPS).map(([suit, path]) => svg`<path id=${suit} d=${path} />`)}
      ${courtFigures}
      <pattern id="weave" width="10" height="10" patternUnits="userSpaceOnUse">
        <rect class="ground" width="10" height="10" />
        <path d=${BACKS[back]} fill="none" stroke="#fff9" stroke-width=".7" />
      </pattern>
      <g id="back" stroke="#fdf8ea" fill="none">
        <rect x="5" y="5" width="90" height="130" rx="4" fill="url(#weave)" stroke="none" />
        <rect x="9" y="9" width="82" height="122" rx="2" />
        <circle class="ground" cx="50" cy="70" r="22" stroke-width="2" />
        <path d="M50 52q2 16 18 18-16 2-18 18-2-16-18-18 16-2 18-18" fill="#fdf8ea" />
        <circle cx="50" cy="70" r="12" />
      </g>
    </defs>
  </svg>`;
}
