/** By plain trial and error, apart from the game's own solver. Gives up to two solutions. */
function solutionsOf(givens) {
  const [digits, found] = [[...givens].map(Number), []];
  const third = (number) => Math.floor(number / 3);
  const sees = (one, other) =>
    one % 9 === other % 9 ||
    third(third(one)) === third(third(other)) ||
    (third(one % 9) === third(other % 9) && Math.floor(one / 27) === Math.floor(other / 27));
  const peers = digits.map((_, cell) => [...digits.keys()].filter((other) => sees(cell, other)));
  const choicesAt = (cell) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) =>
      peers[cell].every((peer) => digits[peer] !== digit),
    );
  const search = () => {
    const open = [...digits.keys()]
      .filter((cell) => !digits[cell])
      .map((cell) => [cell, choicesAt(cell)]);
    if (!open.length) return void found.push(digits.join(''));
    const [cell, choices] = open.reduce((best, one) =>
      one[1].length < best[1].length ? one : best,
    );
    for (digits[cell] of choices) if (found.length < 2) search();
    digits[cell] = 0;
  };
  search();
  return found;
}

function movesToWin({ givens, digits }) {
  const [solution] = solutionsOf(givens);
  return [...solution].flatMap((digit, cell) =>
    digit === digits[cell] ? [] : { type: 'place', cell, digit: +digit },
  );
}

const solve = (game) => movesToWin(game.state).forEach((move) => game.play(move));

export const sudoku = {
  name: 'sudoku',
  script: 'sudoku',
  tag: 'sudoku-grid',
  isMain: true,
  keys: ['5', 'ArrowRight', '4', 'ArrowDown', '3', 'ArrowLeft'],
  finish: solve,
  win: solve,
  solutionsOf,
  movesToWin,
};
