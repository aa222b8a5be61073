import { bestOf, type Tallies, type Tally } from './statistics.js';
import { sum } from '../../core/lists.js';

function joinTallies(first: Tally, second: Tally): Tally {
  const times = [first.bestSeconds, second.bestSeconds].filter((time) => time !== undefined);
  return {
    ranking: first.ranking,
    played: first.played + second.played,
    lost: first.lost + second.lost,
    totalScore: first.totalScore + second.totalScore,
    totalSeconds: first.totalSeconds + second.totalSeconds,
    bestSeconds: times.length ? Math.min(...times) : undefined,
    best: bestOf([...first.best, ...second.best], first.ranking),
  };
}

export function sumOfTallies(all: Tallies[]): Tallies {
  const tallies: Tallies = {};
  for (const [category, tally] of all.flatMap((some) => Object.entries(structuredClone(some)))) {
    tallies[category] = tallies[category] ? joinTallies(tallies[category], tally) : tally;
  }
  return tallies;
}

export function playedIn({ tallies }: { tallies: Tallies }): number {
  return sum(Object.values(tallies).map(({ played }) => played));
}
