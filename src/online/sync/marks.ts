import { marksOf, type Happening } from '../../shell/storage/changes.js';
import { FORMER, groupOf } from '../../shell/storage/merge/groups.js';
import type { Table } from '../../shell/storage/table.js';

/** Times, by name. */
export type Marks = Map<string, number>;

/** `tag/game/` and the rest. */
export function splitKey(key: string): [folder: string, name: string] {
  const [, folder, name] = /^([^/]*\/[^/]*\/)(.*)/s.exec(key)!;
  return [folder, name];
}

export async function readMarks(
  table: Table,
  account: string,
  happening: Happening,
): Promise<Marks> {
  const prefix = marksOf(account, happening);
  const marks = (await table.keys(prefix)).map(
    async (key) => [key.slice(prefix.length), (await table.get(key)) as number] as const,
  );
  return new Map(await Promise.all(marks));
}

export function deleteMarks(
  table: Table,
  account: string,
  happening: Happening,
  names: Iterable<string>,
): void {
  for (const name of names) table.delete(marksOf(account, happening) + name);
}

/** Gives the groups, as `tag/game/group`, to which that has happened since they were last taken. */
export async function takeGroups(
  table: Table,
  account: string,
  happening: Happening,
): Promise<Marks> {
  const marks = await readMarks(table, account, happening);
  const groups: Marks = new Map();
  for (const [key, time] of marks) {
    const [folder, name] = splitKey(key);
    const group = happening === 'former' ? FORMER : groupOf(name);
    if (group) groups.set(folder + group, Math.max(time, groups.get(folder + group) ?? 0));
  }
  deleteMarks(table, account, happening, marks.keys());
  return groups;
}
