import { featOf, type Manifest } from '../core/manifest.js';
import { isMoreBetter, type Feat } from '../core/rating.js';

/** What decides a result's place. */
export interface Standing {
  isLost: boolean;
  /** Undefined for a lost game that cannot be compared with others. */
  feat?: Feat;
}

/** Of a game that has ended. */
export function standingOf(manifest: Manifest, state: unknown): Standing {
  const isLost = manifest.rules.outcome(state) === 'lost';
  const feat = featOf(manifest, state);
  const isRanked = !isLost || (manifest.measure.ranksLoss?.(state) ?? isMoreBetter(feat.unit));
  return { isLost, feat: isRanked ? feat : undefined };
}
