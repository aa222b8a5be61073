/** The smallest game: add 1 or 2 until there are 5. */
export const counting = {
  game: 'counting',
  version: 1,
  start: () => ({ total: 0 }),
  legalMoves: () => [1, 2].map((count) => ({ type: 'add', count })),
  play: ({ total }, { count }) => ({ total: total + count }),
  score: ({ total }) => total,
  outcome: ({ total }) => (total < 5 ? 'playing' : 'won'),
};
