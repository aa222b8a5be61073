import type { LevelsetFile, MarblesAttributes } from '../options.js';

/**
 * The player's own file on a page that has a set. It is not stored, so that the next visit, and
 * every other page with a set, shows the author's levels.
 */
export const passingChoices = new WeakMap<HTMLElement, { over: LevelsetFile; name?: string }>();

export function pagesSetOf({ levelset, src }: MarblesAttributes): LevelsetFile | undefined {
  return levelset || src;
}

/** Where the host fixes the level or has a daily one, no file of the player's applies. */
export function chosenFile(
  host: HTMLElement,
  attributes: MarblesAttributes,
  stored?: string,
): string | undefined {
  const [pagesSet, passing] = [pagesSetOf(attributes), passingChoices.get(host)];
  if (attributes.level || attributes.daily) return undefined;
  if (!pagesSet) return stored;
  return passing?.over === pagesSet ? passing.name : undefined;
}
