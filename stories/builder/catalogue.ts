import manifest from '../../custom-elements.json';
import { ELEMENTS } from '../../src/catalogue.js';

export interface Described {
  name: string;
  description: string;
  type?: { text: string };
}

export interface ElementEntry {
  tagName: string;
  attributes: Described[];
  cssProperties: Described[];
}

export const TITLES: Record<string, string> = Object.fromEntries(
  Object.entries(ELEMENTS).map(([tag, { title }]) => [tag, title]),
);

export function entryOf(tag: string): ElementEntry {
  const modules = manifest.modules as { declarations: unknown[] }[];
  return (modules.flatMap(({ declarations }) => declarations) as ElementEntry[]).find(
    ({ tagName }) => tagName === tag,
  )!;
}

/** The values to offer in a list. With none, the attribute is typed in. */
export function choicesOf({ type }: Described): string[] {
  const values = type!.text.split(' | ');
  if (values.includes('boolean')) return ['on', 'off'];
  return values.filter((value) => /^['\d]/.test(value)).map((value) => value.replaceAll("'", ''));
}

export function isColour({ name, description }: Described): boolean {
  return /^The colour|^The background of/.test(description) || /-(felt|table)$/.test(name);
}
