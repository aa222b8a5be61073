// Prints the mean stars and feat of weak, fair and strong play, and the CPU time of one rating.
// Usage: node bench/stars.bench.js [deals] [game]
import { register } from 'tsx/esm/api';

register();
const { meanOf, PLAYERS, simulate } = await import('../test/support/skills.js');
const [deals = 20, wanted = ''] = process.argv.slice(2);

function describeSkill(games) {
  const stars = meanOf(games.map(({ rate }) => rate().stars));
  return `${stars.toFixed(1)} (${Math.round(meanOf(games.map(({ feat }) => feat)))})`;
}

const rows = {};
for (const name of Object.keys(PLAYERS).filter((name) => name.includes(wanted))) {
  const skills = await simulate(name, Number(deals));
  const [weak, fair, strong] = skills.map(describeSkill);
  const started = process.cpuUsage();
  const yardsticks = skills[2].map(({ rate }) => rate().yardstick);
  const ms = Math.round(process.cpuUsage(started).user / 1000 / yardsticks.length);
  rows[name] = {
    games: yardsticks.length,
    yardstick: Math.round(meanOf(yardsticks)),
    weak,
    fair,
    strong,
    ms,
  };
}
console.table(rows);
