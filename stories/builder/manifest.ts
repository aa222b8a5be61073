import manifest from '../../custom-elements.json';

interface ElementEntry {
  tagName: string;
  attributes: { name: string; default?: string }[];
  cssProperties: { name: string }[];
}

export function entryOf(tag: string): ElementEntry {
  const modules = manifest.modules as { declarations: unknown[] }[];
  const entries = modules.flatMap(({ declarations }) => declarations) as ElementEntry[];
  return entries.find(({ tagName }) => tagName === tag)!;
}
