import type { Documents } from '../../shell/storage/documents.js';
import type { MarblesGame } from '../game.js';
import { leftOver, scoreOf } from '../rules/scoring.js';
import type { MarblesState } from '../rules/types.js';
import { findProfile, firstProfiles, type Profiles, type Solution } from './progress.js';

/** A level pays once. Solving it again can only lower its `fewestMoves`. */
function withSolution(
  profiles: Profiles,
  [name, setId, key]: [profile: string, setId: string, levelKey: string],
  solution: Solution,
): Profiles {
  const next = structuredClone(profiles);
  if (!findProfile(next, name)) next.list.push({ name, sets: {} });
  const solved = (findProfile(next, name)!.sets[setId] ??= {});
  const known = solved[key]?.score ? solved[key] : solution;
  const fewestMoves = Math.min(solved[key]?.fewestMoves ?? Infinity, solution.fewestMoves);
  solved[key] = { ...known, fewestMoves };
  return next;
}

/** Enters a solved level in the profile. Gives whether it had paid that profile before. */
export async function recordSolution(
  { campaign, shell }: MarblesGame,
  documents: Documents,
  state: MarblesState,
): Promise<boolean> {
  const key = campaign.levels[state.level - 1]?.key;
  if (state.outcome !== 'won' || !state.allowance || !key || shell.occasion) return false;
  campaign.profiles = (await documents.get<Profiles>('profiles')) ?? firstProfiles();
  const paidBefore = !!campaign.solved[key]?.score;
  campaign.profiles = withSolution(
    campaign.profiles,
    [campaign.profileName, campaign.source.id, key],
    {
      score: scoreOf(state),
      spare: leftOver(state) / state.allowance,
      fewestMoves: state.moves,
    },
  );
  documents.set('profiles', campaign.profiles);
  return paidBefore;
}
