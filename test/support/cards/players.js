import { hintAmong as klondikeHint } from '../../../src/cards/rules/klondike-hint.ts';
import { hintAmong as spiderHint } from '../../../src/cards/games/spider-hint.ts';
import { Table } from '../../../src/cards/rules/table-rules.ts';

export function recordOf(rules, config, seed, moves) {
  return { version: 1, game: rules.game, rulesVersion: rules.version, config, seed, moves };
}

/** Plays by a game's rules of thumb until it ends or they run out. */
export function followHints(rules, config, seed) {
  const played = [];
  let state = rules.start(config, seed);
  for (let moves; (moves = rules.legalMoves(state)).length;) {
    const move = (rules.game === 'spider' ? spiderHint : klondikeHint)(new Table(state), moves);
    if (!move) break;
    if (played.push(move) > 2000) throw new Error(`The hints for "${seed}" go round in circles.`);
    state = rules.play(state, move);
  }
  return { state, record: recordOf(rules, config, seed, played) };
}

/** The code of the tutorial's game, from the text of its page. */
export function tutorialCode(page) {
  return /```js\n(\/\/ golf\.js\n[^]*?)```/.exec(page.replaceAll('\r', ''))[1];
}
