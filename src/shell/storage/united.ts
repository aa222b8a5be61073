import { CATALOGUE } from '../../catalogue.js';
import { isObject } from '../../core/checks.js';
import type { Documents } from './documents.js';

/** What tells the elements of a list apart. */
export function idOf(element: unknown): unknown {
  return isObject(element) ? element.id : element;
}

/** For a document that is merged member by member: those members that are lists, and united too. */
export function unitedListsOf({ path }: Documents, name: string): string[] | undefined {
  const { united = [] } = CATALOGUE.find(({ rules }) => rules === path.split('/')[2]) ?? {};
  const own = ['settings', ...united]
    .map((entry) => entry.split('.'))
    .filter(([document]) => document === name.split('?')[0]);
  return own.length ? own.flatMap(([, list]) => list ?? []) : undefined;
}
