// The expert against three normal players. Usage: node bench/cards-hearts.bench.js [hands]
import { register } from 'tsx/esm/api';

register();
const { playExpertHand, think } = await import('../test/support/cards/expert.js');
const hands = Number(process.argv[2] ?? 2000);

const thoughts = [];
function timed(knowledge) {
  const before = process.cpuUsage();
  const cards = think(knowledge);
  const { user, system } = process.cpuUsage(before);
  thoughts.push((user + system) / 1000);
  return cards;
}

const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;
const results = Array.from({ length: hands }, (_, number) => playExpertHand(number, timed));
const own = results.map(({ seat, scores }) => scores[seat]);
const others = results.map(({ seat, scores }) => mean(scores.toSpliced(seat, 1)));
const leads = own.map((score, hand) => others[hand] - score);
const lead = mean(leads);
const margin = 1.96 * Math.sqrt(mean(leads.map((one) => (one - lead) ** 2)) / hands);
console.log({
  hands,
  'expert, points a hand': mean(own).toFixed(2),
  'the others': mean(others).toFixed(2),
  'lead (target 1.5)': `${lead.toFixed(2)} ± ${margin.toFixed(2)}`,
  'moons of the expert': results.filter(({ seat, shooter }) => shooter === seat).length,
  'moons of the others': results.filter(({ seat, shooter }) => shooter >= 0 && shooter !== seat)
    .length,
  'mean thought, ms of CPU': mean(thoughts).toFixed(1),
  'longest (target 200)': Math.max(...thoughts).toFixed(0),
});
