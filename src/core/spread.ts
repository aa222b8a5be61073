import type { Bar } from './protocol/boards.js';

const MOST_BARS = 12;
/** This share at each end may lie beyond the bars, so that one odd result cannot flatten them. */
const OUTLIERS = 0.01;

export interface Counted {
  value: number;
  count: number;
}

export function totalOf(tallies: { count: number }[]): number {
  return tallies.reduce((total, { count }) => total + count, 0);
}

function valueAfter(sorted: Counted[], skipped: number): number {
  let passed = 0;
  return sorted.find(({ count }) => (passed += count) > skipped)!.value;
}

export function spreadOf(values: Counted[]): Bar[] {
  if (!values.length) return [];
  const sorted = values.toSorted((one, other) => one.value - other.value);
  const total = totalOf(sorted);
  const skipped = Math.floor(total * OUTLIERS);
  const [least, most] = [valueAfter(sorted, skipped), valueAfter(sorted, total - 1 - skipped)];
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, index) => ({
    from: least + index * width,
    to: Math.min(most, least + (index + 1) * width - 1),
    count: 0,
  }));
  for (const { value, count } of sorted) {
    bars[Math.floor((Math.min(Math.max(value, least), most) - least) / width)].count += count;
  }
  return bars;
}
