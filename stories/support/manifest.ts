import manifest from '../../custom-elements.json';
import type { AnyDefinition } from '../../src/kit/definition.js';

export interface Item {
  name: string;
  description?: string;
  default?: string;
  type?: { text: string };
  kind?: string;
  static?: boolean;
  parameters?: { name: string }[];
  return?: { type: { text: string } };
}

export const LISTS = {
  attributes: 'Attributes',
  members: 'Members',
  events: 'Events',
  slots: 'Slots',
  cssParts: 'Parts',
  cssProperties: 'CSS properties',
};

export type ElementEntry = { tagName: string; description: string } & Record<
  keyof typeof LISTS,
  Item[]
>;

const modules = manifest.modules as { declarations: unknown[] }[];
const ENTRIES = modules.flatMap(({ declarations }) => declarations) as ElementEntry[];

export function isPackaged(tag: string): boolean {
  return ENTRIES.some(({ tagName }) => tagName === tag);
}

/** A game on the kit has what Sudoku has, but for Sudoku's own, and its options. */
function entryOnKit(tag: string): ElementEntry {
  const { texts, options = {} } = (
    customElements.get(tag) as unknown as { definition: AnyDefinition }
  ).definition;
  const sudoku = entryOf('sudoku-grid');
  const isShared = ({ name }: Item): boolean => !/^(difficulty|givens|--sudoku-.*)$/.test(name);
  const own = Object.entries(options).map(([name, values]) => ({
    name,
    type: { text: Array.isArray(values) ? values.join(' | ') : 'string' },
    description: `An option of the game: ${texts[name]}.`,
  }));
  return {
    ...sudoku,
    tagName: tag,
    description: texts.goal,
    attributes: [...own, ...sudoku.attributes.filter(isShared)],
    cssProperties: sudoku.cssProperties.filter(isShared),
  };
}

export function entryOf(tag: string): ElementEntry {
  return ENTRIES.find(({ tagName }) => tagName === tag) ?? entryOnKit(tag);
}
