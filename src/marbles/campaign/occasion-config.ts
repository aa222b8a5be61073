import { hash } from '../../core/hash.js';
import type { ConfigRequest } from '../../shell/game.js';
import type { MarblesGame } from '../game.js';
import type { MarblesConfig, Puzzle } from '../rules/types.js';

const generatorJob = {
  source: () => import('../solver/generate.js?worker-source'),
  local: () => import('../solver/generate.js'),
};

let latest: { seed: string; puzzle: Puzzle } | undefined;

async function generatedPuzzle(seed: string): Promise<Puzzle> {
  if (latest?.seed === seed) return latest.puzzle;
  const [{ runJob }] = await Promise.all([
    import('../../shell/jobs/run-job.js'),
    generatorJob.source(),
  ]);
  const { map, figure, limit } = (await runJob(generatorJob, { seed }))!;
  latest = { seed, puzzle: { map, figure, limit } };
  return latest.puzzle;
}

/** The config of a daily game, or of one from a friend's link. Without a `level` it is of no set. */
export async function occasionConfig(
  game: MarblesGame,
  { seed, day, shared }: ConfigRequest,
): Promise<MarblesConfig> {
  const { campaign, element, fixedLevel } = game;
  const wished: MarblesConfig = day ? { difficulty: 'normal' } : (shared ?? {});
  const difficulty = element.difficulty ?? wished.difficulty;
  if (fixedLevel) return game.configFor(fixedLevel, difficulty);
  if (wished.puzzle) return { level: wished.level, difficulty, puzzle: wished.puzzle };
  if (!day) return game.configFor(wished.level ?? 1, difficulty);
  return element.src || element.levelset
    ? game.configFor((hash(seed) % campaign.levels.length) + 1, difficulty)
    : { difficulty, puzzle: await generatedPuzzle(seed) };
}
