import { isObject } from '../../../core/checks.js';
import { idOf, unitedListsOf } from '../united.js';
import { sorted, timedVersion, type Contents, type Kind } from './kind.js';

/** Nothing for the whole document, a member, or an element of a list: of a member, or with null of the document. */
type Path = [member?: string | null, id?: unknown];
type Part = [Path, unknown];

function elementsOf(member: string | null, list: unknown[]): Part[] {
  return list.map((element) => [[member, idOf(element)], element]);
}

function partsOf(data: unknown, lists: string[] | undefined): Part[] {
  if (Array.isArray(data)) return elementsOf(null, data);
  if (!lists || !isObject(data)) return [[[], data]];
  return Object.entries(data).flatMap(([member, value]): Part[] =>
    lists.includes(member) && Array.isArray(value)
      ? elementsOf(member, value)
      : [[[member], value]],
  );
}

function contentsOf(data: unknown, lists: string[] | undefined): Contents {
  const parts = partsOf(data, lists).filter(([, value]) => value !== undefined);
  return Object.fromEntries(parts.map(([path, value]) => [JSON.stringify(path), value]));
}

function documentOf(parts: Part[]): unknown {
  const members = new Map<string | null | undefined, unknown>();
  for (const [path, value] of parts) {
    const list = (members.get(path[0]) ?? []) as unknown[];
    members.set(path[0], path.length > 1 ? [...list, value] : value);
  }
  return members.get(undefined) ?? members.get(null) ?? Object.fromEntries(members);
}

/** Any other document, such as the settings, a named save or a skin. The later change of each part wins. */
export const plain: Kind = {
  read: async (documents, name) =>
    contentsOf(await documents.get(name), unitedListsOf(documents, name)),
  async write(documents, name, contents) {
    // Elements keep their order, and new ones follow.
    const present = Object.keys(await plain.read(documents, name, {}, ''));
    const paths = new Set([
      ...present.filter((path) => path in contents),
      ...sorted(contents).map(([path]) => path),
    ]);
    if (!paths.size) return documents.delete(name);
    documents.set(name, documentOf([...paths].map((path) => [JSON.parse(path), contents[path]])));
  },
  versionOf: timedVersion,
};
