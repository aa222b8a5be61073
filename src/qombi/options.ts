import { choice, type OptionType } from '../shell/index.js';
import type { QombiConfig } from './rules/types.js';

/** A card colour, and what it is called: a key of the messages, or the host's own word. */
export type Ink = [name: string, colour: string];

/** Each palette's three colours stay apart under the colour blindness that it is named after. */
export const PALETTES = {
  standard: [
    ['red', '#d3202b'],
    ['green', '#0b8a3e'],
    ['blue', '#2147d4'],
  ],
  protan: [
    ['orange', '#c77700'],
    ['blue', '#1668f0'],
    ['black', '#1b1b1b'],
  ],
  deutan: [
    ['orange', '#dd6a00'],
    ['blue', '#1560e8'],
    ['black', '#1b1b1b'],
  ],
  tritan: [
    ['red', '#e81f2c'],
    ['teal', '#009aa8'],
    ['black', '#1b1b1b'],
  ],
  achromat: [
    ['orange', '#d97a00'],
    ['blue', '#1f4fc9'],
    ['black', '#000000'],
  ],
} satisfies Record<string, Ink[]>;

export const FACES = ['plain', 'linen', 'framed', 'dotted'] as const;
export const BACKS = ['lattice', 'stripes', 'rings', 'checks'] as const;
export const HIGHLIGHTS = ['ring', 'lift', 'glow', 'corner'] as const;
export const SIZES = ['large', 'medium', 'small'] as const;

export type Palette = keyof typeof PALETTES | Ink[];

/** A shape of the host's own. */
export interface QombiSymbol {
  /** As in "one full red star". */
  name: string;
  /** Default: the name. */
  plural?: string;
  /** SVG path data within a box 44 wide and 88 high. */
  path: string;
}

const named = choice(Object.keys(PALETTES) as (keyof typeof PALETTES)[]);

export const paletteOption: OptionType<Palette> = {
  fallback: 'standard',
  expected: `${named.expected}, or three colours like "gold #b8860b"`,
  read(text, raw) {
    const inks = [...text.matchAll(/([^\s,#][^,#]*?)[\s,]*(#[\da-f]{3,6})/gi)];
    return inks.length === 3
      ? inks.map(([, name, colour]): Ink => [name, colour])
      : named.read(text, raw);
  },
};

export const symbolsOption: OptionType<QombiSymbol[] | undefined> = {
  fallback: undefined,
  expected: 'three of { "name", "plural", "path" }',
  read(text, raw) {
    try {
      const symbols: QombiSymbol[] = typeof raw === 'string' ? JSON.parse(text) : raw;
      return symbols.length === 3 && symbols.every(({ name, path }) => name && path)
        ? symbols
        : undefined;
    } catch {
      return undefined;
    }
  },
};

export interface QombiLooks {
  palette: Palette;
  marks: boolean;
  autoCommit: boolean;
  face: (typeof FACES)[number];
  back: (typeof BACKS)[number];
  highlight: (typeof HIGHLIGHTS)[number];
  size: (typeof SIZES)[number];
}

export interface QombiAttributes extends QombiLooks, Omit<QombiConfig, 'newLayouts'> {
  symbols: QombiSymbol[] | undefined;
}
