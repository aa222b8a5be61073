import { css, defineGame, grid, html, svg } from 'parlour-elements/kit';
import { bestColumn } from './computer.js';
import { COLUMNS, COMPUTER, emptyCells, openColumns, PERSON, rules, type State } from './rules.js';

const styles = css`
  .grid {
    --gap: 0px;
    border-radius: 3cqmin;
    background: #2450b4;
    box-shadow: 0 6px 18px #0005;
    overflow: clip;
  }
  [data-cell] {
    border-radius: 50%;
    background: radial-gradient(closest-side, #101d42 80%, #0000 83%);
    box-shadow: none;
    outline-color: #fff;
    outline-offset: -3px;
  }
  .disc {
    box-sizing: border-box;
    width: 82%;
    height: 82%;
    border-radius: 50%;
    background: radial-gradient(at 35% 30%, #ffe98a, #f2b90f);
    forced-color-adjust: none;
    animation: fall 0.25s ease-in;
  }
  /* A ring, so that colour is not all that tells them apart. */
  .disc.theirs {
    background: radial-gradient(closest-side, #e2483d 38%, #fff 41% 52%, #e2483d 55%);
  }
  .disc.winning {
    outline: 3px solid #fff;
  }
  @keyframes fall {
    from {
      translate: 0 -250%;
    }
  }
`;

const bestMove = (state: State) => ({ type: 'drop' as const, column: bestColumn(state) });

export const FourInARow = defineGame({
  tag: 'four-in-a-row',
  // In a room, the server plays the seats that no person has.
  rules: { ...rules, seats: { ...rules.seats!, computer: bestMove } },
  texts: {
    title: 'Four in a Row',
    goal: 'Drop discs, and get four in a row before your opponent does.',
    blurb: 'Beat the computer to a line of four.',
    board: 'Board',
    empty: 'empty',
    yours: 'your disc',
    theirs: '{name}’s disc',
    computer: 'Computer',
    youDropped: 'You: column {column}.',
    theyDropped: '{name}: column {column}.',
    middle: 'Middle',
    strength: 'Opponent',
    'strength-gentle': 'Gentle',
    'strength-steady': 'Steady',
    'strength-sharp': 'Sharp',
    draw: 'A draw',
    verdict: 'A win within ten discs of yours earns three stars.',
  },
  styles,
  options: { strength: ['steady', 'gentle', 'sharp'] },
  automatic: (state) => (state.toMove === COMPUTER ? bestMove(state) : undefined),
  actions: {
    middle: {
      keys: ['m'],
      disabled: ({ state }) => !openColumns(state).includes(3),
      run: ({ play }) => play({ type: 'drop', column: 3 }),
    },
  },
  announce: ({ before, move, text, seat, nameOf }) =>
    text(before.toMove === seat ? 'youDropped' : 'theyDropped', {
      name: nameOf?.(before.toMove) ?? text('computer'),
      column: move.column + 1,
    }),
  sound: ({ before }) => [
    { pitch: before.toMove === PERSON ? 440 : 330, glide: 180, length: 0.14 },
  ],
  result: ({ state, moves, text }) => ({
    title: state.line.length ? undefined : text('draw'),
    stars: !state.line.length ? 1 : emptyCells(state) >= 23 ? 3 : 2,
    verdict: text('verdict'),
    row: '🟡'.repeat(Math.ceil(moves.length / 4)),
  }),
  picture: svg`${[-45, -15, 15, 45].map((x) => svg`<circle cx=${x} cy=${-x / 2} r="14" fill="#f2b90f" />`)}`,
  render: ({ state, play, text, seat: own, nameOf }) =>
    grid({
      label: text('board'),
      columns: COLUMNS,
      cells: state.cells,
      name: (seat) =>
        seat === null
          ? text('empty')
          : text(seat === own ? 'yours' : 'theirs', { name: nameOf?.(seat) ?? text('computer') }),
      content: (seat, cell) =>
        seat === null
          ? ''
          : html`<i
              class="disc ${seat === PERSON ? '' : 'theirs'} ${state.line.includes(cell) ? 'winning' : ''}"
            ></i>`,
      tap: (cell) => play({ type: 'drop', column: cell % COLUMNS }),
    }),
});

declare global {
  interface HTMLElementTagNameMap {
    'four-in-a-row': InstanceType<typeof FourInARow>;
  }
}
