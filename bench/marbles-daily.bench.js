// Generates the daily levels of a year, and prints their limits and the CPU time that they take.
// Usage: node bench/marbles-daily.bench.js [days]
import { generateMarbles } from '../dist/solvers.js';

const DAY_MS = 86_400_000;
const days = Number(process.argv[2] ?? 365);

const runs = Array.from({ length: days }, (_, index) => {
  const day = new Date(Date.UTC(2027, 0, 1) + index * DAY_MS).toISOString().slice(0, 10);
  const started = process.cpuUsage();
  const { limit } = generateMarbles({ seed: `@${day}` });
  const { user, system } = process.cpuUsage(started);
  return { limit, milliseconds: Math.round((user + system) / 1000) };
});

const [cold, ...warm] = runs.map(({ milliseconds }) => milliseconds);
warm.sort((low, high) => low - high);
console.log(
  `CPU ms: ${cold} for the first, with compiling; then median ${warm[warm.length >> 1]}, worst ${warm.at(-1)}`,
);
const limits = {};
for (const { limit } of runs) limits[limit] = (limits[limit] ?? 0) + 1;
console.log('Days by limit:', limits);
