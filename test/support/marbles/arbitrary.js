import fc from 'fast-check';

const [WIDTH, HEIGHT] = [5, 4];
const FIGURES = [
  ['12'],
  ['1 ', '2 '],
  ['11', ' 2'],
  ['121'],
  ['1 2'],
  ['11'],
  ['123'],
  ['3 ', '21'],
];
const MARBLES = ['112', '123', '123', '12', '11'];

function build([tiles, places, teleports, marbles, figure]) {
  const cells = [...tiles];
  [...(marbles + teleports)].forEach((letter, index) => (cells[places[index]] = letter));
  return { map: cells.join('').match(new RegExp(`.{${WIDTH}}`, 'g')), figure, limit: 9 };
}

function hasItsMarbles({ map, figure }) {
  const count = (rows, kind) => rows.join('').split(kind).length;
  return [...'123'].every((kind) => count(map, kind) >= count(figure, kind));
}

/** Small levels with any tiles from `letters`, spare marbles and teleports. */
export function smallPuzzles(letters = 'a.udlrUDLRAB', floorWeight = 3) {
  const length = WIDTH * HEIGHT;
  const tile = fc.oneof(
    { arbitrary: fc.constant(' '), weight: floorWeight },
    { arbitrary: fc.constantFrom(...letters), weight: 1 },
  );
  return fc
    .tuple(
      fc.array(tile, { minLength: length, maxLength: length }),
      fc.shuffledSubarray([...Array(length).keys()], { minLength: 7, maxLength: 7 }),
      fc.constantFrom('', 'ww', 'wwxx'),
      fc.constantFrom(...MARBLES),
      fc.constantFrom(...FIGURES),
    )
    .map(build)
    .filter(hasItsMarbles);
}
