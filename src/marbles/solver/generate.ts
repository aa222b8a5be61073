import { finishJob } from '../../core/job.js';
import { quote } from '../../core/checks.js';
import { refuseConfig } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import type { Puzzle } from '../rules/types.js';
import { drawMap, pick } from './draw-map.js';
import { placements, type SolvedPuzzle, type Trial } from './placement.js';

interface Recipe {
  moves: [least: number, most: number];
  sizes: [width: number, height: number][];
  /** Rows between slashes. Each letter becomes one kind of marble. */
  figures: string[];
  /** Each choice lists, for each pair of special tiles, the letters that it may have. */
  specials: string[][];
  /** The solver's steps, after which the nearest level so far is taken. */
  budget: number;
}

const [ARROW, GATE, TELEPORT, CRUMBLING] = ['udlr', 'UDLR', 'wxyz', 'A'];
const THREES = ['aba', 'abc', 'a /ba', 'ab/ c', 'a a/ b ', ' a/bc'];
const FOURS = ['ab/ba', 'abba', 'aba/ c ', ' a /bab', 'ab / ba', 'a /b /ba', 'aa/bb'];
const FIVES = [' a /bcb/ a ', 'a a/bcb', 'aba/c c', 'a  /bcb/  a', 'ab /bca'];

// prettier-ignore
const RECIPES = {
  easy: {
    moves: [4, 6], sizes: [[7, 7], [9, 7]], figures: THREES,
    specials: [[], [ARROW]], budget: 200_000,
  },
  normal: {
    moves: [8, 11], sizes: [[9, 7], [9, 8], [9, 9]], figures: [...THREES, ...FOURS],
    specials: [[], [ARROW], [GATE], [TELEPORT]], budget: 500_000,
  },
  hard: {
    moves: [13, 16], sizes: [[9, 8], [9, 9], [11, 8]], figures: FOURS,
    specials: [[ARROW], [GATE], [TELEPORT], [CRUMBLING]], budget: 6_000_000,
  },
  brainstorm: {
    moves: [18, 21], sizes: [[9, 8], [9, 9], [11, 8]], figures: FIVES,
    specials: [[ARROW], [TELEPORT], [ARROW, GATE], [TELEPORT, GATE]], budget: 30_000_000,
  },
} satisfies Record<string, Recipe>;

const TRIALS_PER_MAP = 8;
/** One trial may use this part of the budget. */
const TRIAL_SHARE = 8;
/** Setting a search up takes about as long as so many steps. */
const SET_UP_STEPS = 10_000;

export type GeneratorDifficulty = keyof typeof RECIPES;
export const GENERATOR_DIFFICULTIES = Object.keys(RECIPES) as GeneratorDifficulty[];

export interface GeneratorOptions {
  seed: string;
  /** Default: `normal`. */
  difficulty?: GeneratorDifficulty;
}

function drawDraft(random: Random, recipe: Recipe, limit: number): Puzzle {
  const kinds = random.shuffled([...'123456789']);
  const figure = pick(random, recipe.figures)
    .replace(/\w/g, (letter) => kinds['abc'.indexOf(letter)])
    .split('/');
  const map = drawMap(random, ...pick(random, recipe.sizes), pick(random, recipe.specials));
  return { map, figure, limit };
}

/** The work is bounded by steps and never by time, so that every device makes the same level. */
export function* job({
  seed,
  difficulty = 'normal',
}: GeneratorOptions): Generator<void, SolvedPuzzle, void> {
  if (!GENERATOR_DIFFICULTIES.includes(difficulty)) {
    refuseConfig(`There is no difficulty ${quote(difficulty)}.`);
  }
  const recipe: Recipe = RECIPES[difficulty];
  const random = Random.from(seed, `marbles-${difficulty}`);
  const limit = random.between(...recipe.moves);
  let best: Trial = { gap: Infinity, steps: 0 };
  for (let spent = 0; ;) {
    const trials = placements(
      drawDraft(random, recipe, limit),
      random,
      recipe.budget / TRIAL_SHARE,
    );
    for (let count = 0; count < TRIALS_PER_MAP; count++) {
      const trial = trials.next().value;
      if (trial.gap < best.gap) best = trial;
      spent += trial.steps + SET_UP_STEPS;
      if (best.level && (!best.gap || spent > recipe.budget)) return best.level;
      yield;
      // A map on which the first two trials fail seldom has room for the figure.
      if (count === 1 && !trial.level) break;
    }
  }
}

/** A new level whose `limit` is its proven optimum. The same options give the same level everywhere. */
export function generateMarbles(options: GeneratorOptions): SolvedPuzzle {
  return finishJob(job(options));
}
