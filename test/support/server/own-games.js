import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../scripts/run.mjs';
import { CRAZY_EIGHTS } from './crazy-eights.js';

/** A game on the kit that hides a number, and lets the player strike digits out without learning anything. */
export const HIDDEN_DIGIT = `import { defineGame, html, Random } from 'KIT';
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const HiddenDigit = defineGame({
  tag: 'hidden-digit',
  rules: {
    game: 'hidden-digit',
    version: 1,
    start: (_, seed) => ({ digit: Random.from(seed).between(1, 9), tried: [], struck: [], isFound: false }),
    legalMoves: ({ tried, struck }) => [
      ...DIGITS.filter((digit) => !tried.includes(digit)).map((digit) => ({ type: 'try', digit })),
      ...DIGITS.filter((digit) => !struck.includes(digit)).map((digit) => ({ type: 'strike', digit })),
    ],
    play: (state, { type, digit }) =>
      type === 'strike'
        ? { ...state, struck: [...state.struck, digit] }
        : { ...state, tried: [...state.tried, digit], isFound: digit === state.digit },
    score: ({ tried }) => tried.length,
    outcome: ({ isFound }) => (isFound ? 'won' : 'playing'),
    canUndo: () => true,
    seats: { view: (state) => ({ ...state, digit: 0 }), open: ['strike'] },
  },
  unit: 'moves',
  texts: { title: 'Hidden Digit', goal: 'Find the digit.' },
  render: ({ play }) =>
    DIGITS.map((digit) => html\`<button data-digit=\${digit} @click=\${() => play({ type: 'try', digit })}>\${digit}</button>\`),
});`;

const FOR_NODE = HIDDEN_DIGIT.replace('KIT', pathToFileURL(join(ROOT, 'dist/kit.js')).href);

export const { HiddenDigit } = await import(`data:text/javascript,${encodeURIComponent(FOR_NODE)}`);

/** Gives the path for `--games`. */
export function writeOwnGames(folder) {
  const path = join(folder, 'games.mjs');
  writeFileSync(path, `${FOR_NODE}\n${CRAZY_EIGHTS}`);
  return path;
}
