import { messageTable } from '../../shell/index.js';

export const messages = messageTable('quimbee-coach', {
  choices: 'Your choices, best first',
  choice: 'Choice',
  expected: 'Expected total',
  difference: 'Cost',
  keep: 'Keep',
  rollAll: 'Roll all six',
  enter: 'Enter {points} in {box}',
  follow: 'Do as advised',
  estimate: 'With several columns these totals are estimates. Go by their differences.',
  review: 'The decisions that cost most',
  mistake: '{name}, turn {turn}, roll {roll}: {cost} expected points lost',
  played: 'Played:',
  better: 'Better:',
  flawless: 'No decision cost as much as one expected point.',
});
