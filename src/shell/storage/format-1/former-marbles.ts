import type { Documents } from '../documents.js';

export interface FormerProfiles {
  current: string;
  file?: string;
  list: { name: string; sets: Record<string, Record<string, object>> }[];
}

/** The levelsets and profiles that the names of Marbles' saves may have been made from. */
export async function marblesChoices(documents: Documents): Promise<Record<string, unknown[]>> {
  const names = (await documents.get<{ names: string[] }>('profiles'))?.names ?? [];
  const files = (await documents.get<string[]>('levelsets')) ?? [];
  const solutions = (await documents.get<Record<string, { levelset: string }>>('solutions')) ?? {};
  const solvedIn = Object.values(solutions).map(({ levelset }) => levelset);
  return {
    levelset: [
      undefined,
      'property',
      ...files.map((name) => `file:${name}`),
      ...solvedIn.filter((id) => id !== 'built-in'),
    ],
    profile: [undefined, ...names.map((name) => name.toLowerCase() || undefined)],
  };
}

/** Format 1 kept the solved levels inside the profiles. Gives the two documents that they are now. */
export function splitProfiles({ list, ...choices }: FormerProfiles): Record<string, object> {
  const solutions = list.flatMap(({ name: profile, sets }) =>
    Object.entries(sets).flatMap(([levelset, solved]) =>
      Object.entries(solved).map(([level, solution]) => [
        `${profile}/${levelset}/${level}`,
        { profile, levelset, level, date: 0, ...solution },
      ]),
    ),
  );
  return {
    profiles: { ...choices, names: list.map(({ name }) => name) },
    solutions: Object.fromEntries(solutions),
  };
}
