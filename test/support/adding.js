/** The smallest rules: each move adds its count, and the game is won at a million. */
export const adding = {
  game: 'adding',
  version: 1,
  start: () => 0,
  play: (total, { count }) => total + count,
  score: (total) => total,
  outcome: (total) => (total < 1e6 ? 'playing' : 'won'),
  canUndo: () => true,
};
