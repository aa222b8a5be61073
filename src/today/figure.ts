import { formatFeat } from '../shell/index.js';
import type { DayResult } from './progress.js';

/** The figure that a result is known by. A loss has none, nor has a day from storage format 1. */
export function figureOf(language: string, { outcome, feat, score }: DayResult): string {
  if (outcome === 'lost' || (!feat && score === undefined)) return '';
  return formatFeat(language, feat ?? { unit: 'points', value: score! });
}
