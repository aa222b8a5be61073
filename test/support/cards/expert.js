import { handScores } from '../../../src/cards/rules/hearts/tricks.ts';
import {
  moveWith,
  pointsTaken,
  SEATS,
  seatsToMove,
} from '../../../src/cards/rules/hearts/seats.ts';
import { hearts } from '../../../src/cards/rules/index.ts';
import { Table } from '../../../src/cards/rules/table-rules.ts';
import { job } from '../../../src/cards/solver/hearts/expert.ts';
import { cardOf, knowledgeOf } from '../../../src/cards/solver/hearts/knowledge.ts';
import { finishJob } from '../../../src/core/job.ts';

export const think = (knowledge) => finishJob(job(knowledge));

/**
 * Plays hand `number` of a series through the rules, with the expert among three normal players.
 * Its seat and the way of passing go round. Gives each seat's score, and who took all points.
 */
export function playExpertHand(number, choose = think) {
  const seat = number % 4;
  const players = SEATS.map((name, index) => [name, index === seat ? 'expert' : 'normal']);
  const start = hearts.start(Object.fromEntries(players), `hand ${number}`);
  const before = { ...start.data, phase: 'scored', hand: ((number >> 2) % 4) + 3 };
  let state = hearts.play({ ...start, data: before }, { type: 'deal' });
  let passing;
  while (state.data.phase !== 'scored') {
    const table = new Table(state);
    let move = { type: 'continue' };
    if (seatsToMove(table)[0] === seat) {
      const decide = () => choose(knowledgeOf(table, seat)).map(cardOf);
      move = moveWith(table, seat, state.data.phase === 'pass' ? (passing ??= decide()) : decide());
    }
    state = hearts.play(state, move);
  }
  const taken = pointsTaken(new Table(state));
  return { seat, scores: handScores(taken), shooter: taken.indexOf(26) };
}
