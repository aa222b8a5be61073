/** One move that does not end the game. */
export async function makeMove(subject, game) {
  if (game.paused) game.resume();
  await (subject.move ? subject.move(game) : game.play(game.legalMoves()[0]));
}

export async function playToEnd(subject, game) {
  if (game.paused) game.resume();
  if (subject.finish) return subject.finish(game);
  for (let step = 0, moves; (moves = game.legalMoves()).length; step++) {
    if (step > 20_000)
      throw new Error(`${subject.name} does not end by itself: give it a finish().`);
    game.play(moves[(step * 7 + (step >> 2)) % moves.length]);
  }
}

/** Pauses a game that would go on by itself, and gives its record. */
export function freeze(game) {
  game.pause();
  return game.record;
}
