import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';

// Each picture is 160 × 100 with its origin in the middle, and may lose its sides.
type Art = SVGTemplateResult;

const RED = '#cf2233';
const BLACK = '#1b1c22';

const SUITS = {
  spade: 'M0-10C4-4 9-2 9 3c0 5-6 6-8 2l2 5h-6l2-5c-2 4-8 3-8-2 0-5 5-7 9-13',
  heart: 'M0 10C-4 4-10 1-10-4c0-6 8-8 10-1 2-7 10-5 10 1C10 1 4 4 0 10',
  diamond: 'M0-11l8 11-8 11-8-11z',
  club: 'M-3-2a4.7 4.7 0 116 0 4.7 4.7 0 11-2 6l2 6h-6l2-6a4.7 4.7 0 11-2-6',
};
type Suit = keyof typeof SUITS;

/** Where the pips of a die are: lines of no length with round ends. */
const PIPS = {
  three: 'M-8-8h0M0 0h0M8 8h0',
  five: 'M-8-8h0M8-8h0M0 0h0M-8 8h0M8 8h0',
  six: 'M-8-9h0m0 9h0m0 9h0M8-9h0m0 9h0m0 9h0',
};

function at(x: number, y: number, turn: number, art: unknown, scale = 1): Art {
  return svg`<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${art}</g>`;
}

function box(width: number, height: number, radius: number, fill: string): Art {
  return svg`<rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${radius} fill=${fill} />`;
}

function piece(width: number, height: number, radius: number, fill: string, face?: unknown): Art {
  return svg`<g class="piece">${box(width, height, radius, fill)}</g>${face}`;
}

function shape(path: string, fill: string, stroke = 'none', width = 1.5): Art {
  return svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} />`;
}

function label(text: string, fill: string): Art {
  return svg`<text y="4" fill=${fill}>${text}</text>`;
}

/** Draws each character of some rows as a cell of a board. */
function board(rows: string[], size: number, cell: (character: string) => unknown): Art[] {
  const centred = (index: number, count: number): number => (index - (count - 1) / 2) * size;
  return rows.flatMap((row, y) =>
    [...row].map((character, x) =>
      at(centred(x, row.length), centred(y, rows.length), 0, cell(character)),
    ),
  );
}

function playingCard(rank: string, suit: Suit): Art {
  const colour = suit === 'heart' || suit === 'diamond' ? RED : BLACK;
  const pip = shape(SUITS[suit], colour);
  return piece(40, 56, 4, '#fffefa', [
    at(-12, -20, 0, label(rank, colour)),
    at(12, -20, 0, pip, 0.45),
    at(0, 7, 0, pip, 1.25),
  ]);
}

function cardBack(): Art {
  const star = 'M0-9l2.5 6.5L9 0 2.5 2.5 0 9l-2.5-6.5L-9 0l6.5-2.5z';
  return piece(40, 56, 4, '#fffefa', [
    box(35, 51, 2, '#a82f3c'),
    shape('M-14-22h28v44h-28zM0-22L14 0 0 22-14 0z', 'none', '#f3c9c4', 0.7),
    shape(star, '#fff3e0'),
  ]);
}

function qombiCard(symbol: Art, places: number[]): Art {
  return piece(
    38,
    60,
    5,
    '#fffefa',
    places.map((y) => at(0, y, 0, symbol)),
  );
}

function die(pips: string): Art {
  return piece(34, 34, 7, '#fbf3dc', shape(pips, 'none', '#2b1a1c', 6.2));
}

function marble(colour: string): Art {
  return svg`<circle class="piece" r="8.5" fill=${colour} />
    <path d="M7-4.8A8.5 8.5 0 11-6 6 9.5 9.5 0 007-4.8" fill="#0003" />
    <ellipse cx="-3" cy="-3.8" rx="3" ry="2" fill="#fffc" />`;
}

function tile(size: number, colour: string): Art[] {
  return [box(size, size, 2.5, colour), at(0, 2 - size / 2, 0, box(size - 4, 1.6, 1, '#fff5'))];
}

function marblesCell(character: string): unknown {
  const colour = { o: '#f5841f', g: '#1d9a52', b: '#27b9d3' }[character];
  if (colour) return marble(colour);
  if (character === '-') return shape('M-7 0h.1M0 0h.1M4-4l4 4-4 4', 'none', '#8a5a30', 2);
  return character === '#' ? tile(19.4, '#7d5030') : '';
}

function minesCell(character: string): unknown {
  const flag = [shape('M-3-6l9 3.5L-3 1z', '#ffd166'), shape('M-3-6V6', 'none', '#fff')];
  if (character === '#') return tile(17, '#4169e1');
  if (character === 'F') return [tile(17, '#4169e1'), flag];
  return [box(17, 17, 2.5, '#1a2447'), label(character, character === '1' ? '#8cc4ff' : '#7ff0b0')];
}

function blocksCell(character: string): unknown {
  const colour = { o: '#ff8a3d', w: '#e9edf7', O: '#ffc46b' }[character];
  return colour ? tile(13, colour) : box(13, 13, 2, '#ffffff0d');
}

const PICTURES: Record<string, () => unknown> = {
  qombi: () => [
    at(-39, 3, -11, qombiCard(shape('M-13 0L0-7.5 13 0 0 7.5z', RED), [0])),
    at(
      39,
      3,
      11,
      qombiCard(
        shape('M-11-5h22V5h-22zM-6.6-5V5m4.4 0V-5M2.2-5V5m4.4 0V-5', 'none', '#14833b', 1.3),
        [-16, 0, 16],
      ),
    ),
    at(0, -3, 0, qombiCard(box(26, 13, 6.5, '#2347d0'), [-9, 9])),
  ],
  quimbee: () => [
    at(-36, 12, -16, die(PIPS.five)),
    at(37, 15, 20, die(PIPS.three)),
    at(2, -10, 9, die(PIPS.six), 1.15),
  ],
  blocks: () => [
    board(
      ['....ow...', '....wo...', '.........', 'w.OO...o.', 'owOOw.wwo', 'woowwowoo'],
      14,
      blocksCell,
    ),
    shape('M-21-42h14v84h-14z', '#7ff0ff22'),
    shape('M-7-44v88', 'none', '#7ff0ff'),
  ],
  mines: () => board(['##1  1#', '#F2122#', '###F###', '#######'], 18.5, minesCell),
  marbles: () => [
    piece(140, 80, 3, '#f3e3bb'),
    board(['#######', '# o-- #', '#  #gb#', '#######'], 20, marblesCell),
  ],
  klondike: () => [
    at(-36, 4, -12, cardBack()),
    at(36, 4, 12, playingCard('K', 'club')),
    at(0, -2, 0, playingCard('A', 'heart'), 1.12),
  ],
  freecell: () => [
    [-48, -16, 16, 48].map((x) => at(x, -22, 0, box(28, 39, 3, '#ffffff26'))),
    at(-16, -22, 0, playingCard('7', 'diamond'), 0.7),
    at(48, -22, 0, playingCard('A', 'spade'), 0.7),
    at(-32, 23, 0, playingCard('J', 'club'), 0.7),
    at(0, 23, 0, playingCard('9', 'heart'), 0.7),
    at(29, 13, 12, playingCard('8', 'spade'), 0.85),
  ],
  spider: () => [
    shape(
      'M0 0L-70-40M0 0l70-40M0 0l-70 40M0 0l70 40M-76 0H76M-60-34Q-48-14-66 0q18 14 6 34M60-34Q48-14 66 0 48 14 60 34M-42-24Q-34-10-46 0q12 10 4 24M42-24Q34-10 46 0 34 10 42 24',
      'none',
      '#ffffff66',
      0.8,
    ),
    ['K', 'Q', 'J'].map((rank, index) => at(0, index * 15 - 15, 0, playingCard(rank, 'spade'))),
  ],
  hearts: () => [
    at(-32, 6, -20, playingCard('10', 'heart')),
    at(32, 6, 20, playingCard('A', 'heart')),
    at(0, -3, 0, playingCard('Q', 'spade'), 1.12),
  ],
  pyramid: () => [
    at(0, -21, 0, playingCard('K', 'diamond'), 0.75),
    at(-16, 0, 0, playingCard('9', 'club'), 0.75),
    at(16, 0, 0, playingCard('4', 'heart'), 0.75),
    at(-32, 21, 0, playingCard('6', 'heart'), 0.75),
    at(0, 21, 0, playingCard('7', 'spade'), 0.75),
    at(32, 21, 0, playingCard('Q', 'club'), 0.75),
  ],
  tripeaks: () => [
    [-36, 0, 36].map((x) => at(x, x ? -14 : -22, 0, cardBack(), 0.65)),
    at(-45, 12, 0, playingCard('5', 'club'), 0.68),
    at(-15, 12, 0, playingCard('6', 'heart'), 0.68),
    at(15, 12, 0, playingCard('7', 'spade'), 0.68),
    at(45, 12, 0, playingCard('8', 'diamond'), 0.68),
  ],
  memory: () =>
    [-22, 22].map((y) =>
      [-33, 0, 33].map((x) =>
        at(x, y, 0, x * y > 0 ? playingCard('A', 'heart') : cardBack(), 0.72),
      ),
    ),
};

export function renderArt({ name }: CatalogueEntry): TemplateResult {
  return html`<svg viewBox="-80 -50 160 100">${PICTURES[name]()}</svg>`;
}
