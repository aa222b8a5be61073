import { isIntegerIn } from '../../../core/checks.js';
import { checkChoice, checkRange } from '../../../core/config.js';
import { refuseMove } from '../../../core/errors.js';
import { Random } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { COLUMNS, LAYOUTS, ROWS } from '../limits.js';
import { checkTickCount } from '../time.js';
import { deal } from './deal.js';
import { COVERED, FLAGGED, MINE, neighboursIn, OPEN, PRESETS, SWEPT } from './grid.js';
import { passTime, uncover } from './sweeper.js';
import type {
  CellMove,
  LumineRightConfig,
  LumineRightMove,
  LumineRightState,
  Size,
} from './types.js';

/** The first click keeps nine cells free. */
export function mostMines({ columns, rows }: Omit<Size, 'mines'>): number {
  return columns * rows - 9;
}

/** Without a number of mines, a size has that of its preset, or the smallest preset's density. */
export function sizeOf({ columns = 8, rows = 8, mines }: Partial<Size>): Size {
  const preset = PRESETS.find((size) => size.columns === columns && size.rows === rows);
  return { columns, rows, mines: mines ?? preset?.mines ?? Math.round((columns * rows * 5) / 32) };
}

export function moveAt({ columns }: Size, type: CellMove['type'], cell: number): CellMove {
  return { type, x: cell % columns, y: Math.floor(cell / columns) };
}

/** The flags and swept mines that a number touches. */
export function marksAround(state: LumineRightState, cell: number): number {
  const { covers } = state;
  const isMarked = (other: number): boolean => covers[other] === FLAGGED || covers[other] === SWEPT;
  return neighboursIn(state)[cell].filter(isMarked).length;
}

/** The cells that a move would uncover or flag: none if it is not allowed. */
function targetsOf(state: LumineRightState, type: string, cell: number): number[] {
  const { covers, field } = state;
  if (type !== 'chord') return covers[cell] <= (type === 'flag' ? FLAGGED : COVERED) ? [cell] : [];
  const around = neighboursIn(state)[cell];
  const isComplete = covers[cell] === OPEN && marksAround(state, cell) === field[cell];
  return isComplete ? around.filter((other) => covers[other] === COVERED) : [];
}

const REFUSALS = {
  uncover: 'The cell is uncovered, flagged or swept.',
  flag: 'The cell is uncovered or swept.',
  chord: 'A chord needs a number with that many flags, and a cell to uncover.',
};
const CELL_MOVES = Object.keys(REFUSALS) as CellMove['type'][];

function playCell(draft: LumineRightState, { type, x, y }: CellMove): void {
  if (!CELL_MOVES.includes(type)) refuseMove('There is no such move.');
  if (!isIntegerIn(x, 0, draft.columns - 1) || !isIntegerIn(y, 0, draft.rows - 1)) {
    refuseMove('There is no such cell.');
  }
  const cell = y * draft.columns + x;
  const targets = targetsOf(draft, type, cell);
  if (!targets.length) refuseMove(REFUSALS[type]);
  if (type === 'flag') {
    draft.covers = [...draft.covers];
    draft.covers[cell] ^= FLAGGED;
    return;
  }
  if (!draft.field.length) Object.assign(draft, deal(draft, cell));
  draft.exploded = targets.find((target) => draft.field[target] === MINE) ?? -1;
  if (draft.exploded < 0) draft.score += uncover(draft, targets);
  else draft.outcome = 'lost';
}

function checkConfig(config: LumineRightConfig): void {
  checkRange('columns', config.columns, ...COLUMNS);
  checkRange('rows', config.rows, ...ROWS);
  const size = sizeOf(config);
  checkRange(`On ${size.columns}×${size.rows}, mines`, config.mines, 1, mostMines(size));
  checkChoice('sweeper', config.sweeper, [true, false]);
  if (typeof config.opening !== 'boolean') {
    checkRange('opening', config.opening, 0, size.columns * size.rows - 1);
  }
  checkChoice('layout', config.layout, LAYOUTS);
}

/** The rules of game right: minesweeper with a helper. */
export const lumineRight: Rules<LumineRightConfig, LumineRightState, LumineRightMove> = {
  game: 'lumineRight',
  version: 1,
  realTime: true,

  start(config = {}, seed = '') {
    checkConfig(config);
    const { sweeper = true, layout = 'logic', opening = false } = config;
    const size = sizeOf(config);
    const state: LumineRightState = {
      ...size,
      sweeper,
      layout,
      random: Random.from(seed, 'mines').state,
      field: [],
      covers: Array(size.columns * size.rows).fill(COVERED),
      fair: false,
      ticks: 0,
      idleRows: 0,
      exploded: -1,
      hints: 0,
      score: 0,
      outcome: 'playing',
    };
    if (opening === false) return state;
    const cell =
      opening === true ? Random.from(seed, 'opening').below(state.covers.length) : opening;
    playCell(state, moveAt(state, 'uncover', cell));
    return { ...state, score: 0 };
  },

  play(state, move) {
    if (state.outcome !== 'playing') refuseMove('The game is over.');
    // The helpers change this copy, and replace its lists.
    const draft = { ...state };
    if (move.type === 'tick') {
      checkTickCount(move.count);
      passTime(draft, move.count);
    } else if (move.type === 'hint') {
      draft.hints++;
    } else {
      playCell(draft, move);
    }
    return draft;
  },

  legalMoves(state) {
    if (state.outcome !== 'playing') return [];
    const onCells = CELL_MOVES.flatMap((type) =>
      state.covers.flatMap((_, cell) =>
        targetsOf(state, type, cell).length ? moveAt(state, type, cell) : [],
      ),
    );
    return [...onCells, { type: 'hint' }, { type: 'tick', count: 1 }];
  },

  score: ({ score }) => score,
  outcome: ({ outcome }) => outcome,
};
