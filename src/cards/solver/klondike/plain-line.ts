// The search finds any win. A hint should be of one that a person would play.
import { klondikeRules, type KlondikeData } from '../../rules/klondike.js';
import {
  defineCardGame,
  Table,
  type CardGameRules,
  type CardMove,
  type CardState,
} from '../../rules/table-rules.js';
import type { Question, Solving } from '../analysis.js';
import { job as solve } from './job.js';
import { plainMoves } from '../../rules/klondike-hint.js';

/** Of positions, for asking whether a plain move keeps the win. */
const CHECK_BUDGET = 3000;
/** A line that is this long has gone round in circles. */
const LONGEST_LINE = 400;

const rules = defineCardGame(klondikeRules as CardGameRules);

type Work<Result> = Generator<number, Result, void>;

/** Some moves, and a win from where they lead. */
interface Stretch {
  moves: CardMove[];
  rest: CardMove[];
}

const after = (state: CardState, moves: CardMove[]): CardState =>
  moves.reduce((before, move) => rules.play(before, move), state);

/** The first plain move that is known to keep the win, here or after the fewest draws. */
function* plainStretch(start: CardState): Work<Stretch | undefined> {
  const [draws, tried] = [[] as CardMove[], new Set<string>()];
  const { stock = [], waste = [] } = start.piles;
  for (let state = start; draws.length <= stock.length + waste.length + 1;) {
    const [table, legal] = [new Table(state as CardState<KlondikeData>), rules.legalMoves(state)];
    for (const move of plainMoves(table, legal)) {
      const key = JSON.stringify([move, table.topCard(move.from ?? '')?.id]);
      if (move.type === 'finish') return { moves: [...draws, move], rest: [] };
      if (tried.has(key)) continue;
      tried.add(key);
      const analysis = yield* solve({ state: rules.play(state, move), budget: CHECK_BUDGET });
      if (analysis.verdict === 'winnable') return { moves: [...draws, move], rest: analysis.moves };
    }
    const draw = legal.find(({ type }) => type === 'draw');
    if (!draw) break;
    state = rules.play(state, draw);
    draws.push(draw);
  }
  return undefined;
}

/** The search's line, up to the first move that cannot be taken back. */
function searchedStretch(start: CardState, line: CardMove[]): Stretch {
  const hidden = ({ piles }: CardState): number =>
    Object.entries(piles).flatMap(([name, cards]) =>
      cards.filter(({ faceUp }) => !faceUp || name === 'waste'),
    ).length;
  let [state, count] = [start, 0];
  while (count < line.length && hidden(state) === hidden(start))
    state = rules.play(state, line[count++]);
  return { moves: line.slice(0, count), rest: line.slice(count) };
}

/** Like the search's job, with a line that takes plain good moves first. */
export function* job(question: Question): Solving {
  const analysis = yield* solve(question);
  if (analysis.verdict !== 'winnable') return analysis;
  const moves: CardMove[] = [];
  let [{ state }, rest] = [question, analysis.moves];
  while (rest.length && moves.length < LONGEST_LINE) {
    const stretch: Stretch = (yield* plainStretch(state)) ?? searchedStretch(state, rest);
    [state, rest] = [after(state, stretch.moves), stretch.rest];
    moves.push(...stretch.moves);
  }
  return rest.length ? analysis : { ...analysis, moves };
}
