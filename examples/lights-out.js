import { css, defineGame, grid, Random } from 'parlour-elements/kit';

function press(lights, cell) {
  const size = Math.sqrt(lights.length);
  const across = (other) => Math.abs((other % size) - (cell % size));
  const down = (other) => Math.abs(Math.floor(other / size) - Math.floor(cell / size));
  return lights.map((isOn, other) => (across(other) + down(other) < 2 ? !isOn : isOn));
}

export const LightsOut = defineGame({
  tag: 'lights-out',
  rules: {
    game: 'lights-out',
    version: 1,
    start({ size = 5 }, seed) {
      const dark = Array(size * size).fill(false);
      const cells = Random.from(seed).shuffled([...dark.keys()]);
      return { lights: cells.slice(0, size).reduce(press, dark), size, moves: 0 };
    },
    legalMoves: ({ lights }) => lights.map((_, cell) => ({ type: 'press', cell })),
    play: (old, { cell }) => ({ ...old, lights: press(old.lights, cell), moves: old.moves + 1 }),
    score: ({ moves }) => moves,
    outcome: ({ lights }) => (lights.includes(true) ? 'playing' : 'won'),
    canUndo: () => true,
  },
  texts: {
    title: 'Lights Out',
    goal: 'Switch all lights off. A press flips a cross.',
    size: 'Size',
  },
  options: { size: [5, 3, 7] },
  unit: 'moves',
  result: ({ state: { moves, size } }) => ({
    stars: moves <= size ? 3 : moves <= 2 * size ? 2 : 1,
    verdict: `Par for this board is ${size}.`,
  }),
  announce: ({ after }) => `Lights on: ${after.lights.filter(Boolean).length}.`,
  styles: css`
    [data-cell] {
      background: #232a44;
    }
    [data-cell][aria-label='on'] {
      background: radial-gradient(#fff7cf, #ffc233);
      forced-color-adjust: none;
    }
  `,
  render: ({ state, play }) =>
    grid({
      label: 'Lights',
      columns: state.size,
      cells: state.lights,
      name: (isOn) => (isOn ? 'on' : 'off'),
      tap: (cell) => play({ type: 'press', cell }),
    }),
});
