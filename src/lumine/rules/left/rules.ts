import { quote } from '../../../core/checks.js';
import { refuseConfig, refuseMove } from '../../../core/errors.js';
import { range } from '../../../core/lists.js';
import { Random } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { FASTEST_BPM, SLOWEST_BPM } from '../limits.js';
import { checkTickCount } from '../time.js';
import { BUILT_IN_BPMS, MAX_SKINS, TEMPO_SCALE } from './pace.js';
import { descend, drawPattern, reach, rotated, waitingPiece } from './piece.js';
import { moveSweeper } from './sweeper.js';
import type { LumineLeftConfig, LumineLeftMove, LumineLeftState, Side } from './types.js';
import { WIDTH } from './well.js';

const SIDES: Side[] = ['left', 'right'];
const PREVIEWS = 3;

function temposOf({ bpm = BUILT_IN_BPMS }: LumineLeftConfig): number[] {
  const list = [bpm].flat();
  const isTempo = (value: unknown): boolean =>
    typeof value === 'number' && value >= SLOWEST_BPM && value <= FASTEST_BPM;
  if (!list.length || list.length > MAX_SKINS || !list.every(isTempo)) {
    refuseConfig(
      `bpm is a number from ${SLOWEST_BPM} to ${FASTEST_BPM}, or up to ${MAX_SKINS} of them, not ${quote(bpm)}.`,
    );
  }
  return list.map((value) => Math.round(value * TEMPO_SCALE));
}

function passTime(draft: LumineLeftState, count: number): void {
  checkTickCount(count);
  for (let tick = 0; tick < count && !draft.over; tick++) {
    draft.ticks++;
    moveSweeper(draft);
    if (--draft.piece.delay === 0) descend(draft);
  }
}

function steer(draft: LumineLeftState, type: string, direction: Side): void {
  const { piece } = draft;
  if (!SIDES.includes(direction)) refuseMove('The direction is left or right.');
  if (type === 'rotate') {
    piece.blocks = rotated(piece.blocks, direction);
    return;
  }
  const x = reach(draft, direction, type === 'slam' ? WIDTH : 1);
  if (x === piece.x) refuseMove(`The piece cannot go ${direction}.`);
  piece.x = x;
}

/** The rules of game left: falling squares. */
export const lumineLeft: Rules<LumineLeftConfig, LumineLeftState, LumineLeftMove> = {
  game: 'lumineLeft',
  version: 1,
  realTime: true,

  start(config = {}, seed = '') {
    const random = Random.from(seed, 'pieces');
    return {
      well: range(WIDTH).map(() => []),
      piece: waitingPiece(drawPattern(random), 1),
      next: range(PREVIEWS).map(() => drawPattern(random)),
      random: random.state,
      tempos: temposOf(config),
      stage: 0,
      pass: 0,
      bar: 0,
      passBlawks: 0,
      passBonus: false,
      ticks: 0,
      pieces: 0,
      erased: 0,
      blawks: 0,
      oneColours: 0,
      allClears: 0,
      score: 0,
      over: false,
    };
  },

  play(state, move) {
    if (state.over) refuseMove('The game is over.');
    // The helpers change this copy and its piece, and replace whatever lies deeper.
    const draft = { ...state, piece: { ...state.piece } };
    switch (move.type) {
      case 'tick':
        passTime(draft, move.count);
        break;
      case 'shift':
      case 'slam':
      case 'rotate':
        steer(draft, move.type, move.direction);
        break;
      case 'down':
        if (descend(draft)) draft.score++;
        break;
      case 'drop':
        while (descend(draft)) draft.score++;
        break;
      default:
        refuseMove(`There is no move ${quote(move)}.`);
    }
    return draft;
  },

  legalMoves(state) {
    if (state.over) return [];
    const open = SIDES.filter((direction) => reach(state, direction, 1) !== state.piece.x);
    return [
      ...open.map((direction) => ({ type: 'shift', direction }) as const),
      ...open.map((direction) => ({ type: 'slam', direction }) as const),
      ...SIDES.map((direction) => ({ type: 'rotate', direction }) as const),
      { type: 'down' },
      { type: 'drop' },
      { type: 'tick', count: 1 },
    ];
  },

  score: ({ score }) => score,
  effort: (before, after) =>
    2 + (after.ticks - before.ticks) / 2 + 20 * (after.pieces - before.pieces),
  outcome: ({ over }) => (over ? 'finished' : 'playing'),
};
