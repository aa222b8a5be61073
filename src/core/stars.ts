import { leadOf, type Feat, type Rating } from './rating.js';

/** The percentages of a yardstick that a feat must reach for two stars and for three. */
export type Bands = readonly [two: number, three: number];

export function rateAgainst(feat: Feat, yardstick: number, [two, three]: Bands): Rating {
  const reaches = (percent: number): boolean =>
    leadOf({ ...feat, value: feat.value * 100 }, { ...feat, value: yardstick * percent }) >= 0;
  return { stars: reaches(three) ? 3 : reaches(two) ? 2 : 1, yardstick };
}
