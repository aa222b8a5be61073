import { defineRules, Random } from 'parlour-elements/kit';

export const TRIES = 6;

/** For a game without a calendar. */
export const WORDS = `acorn badge baker blend brisk cabin candy chalk charm cider cloak crumb dance
  daisy ember fable feast flint frost ghost glove grain haste heron honey ivory jewel joker knack
  lemon lodge maple marsh medal nudge ocean olive otter pearl plume quilt raven ridge scarf shelf
  spoon storm thyme tulip uncle vault wagon whale wheat yacht zebra`.split(/\s+/);

export type Mark = 'set' | 'adrift' | 'absent';

export interface Config {
  word?: string;
}

export interface State {
  /** Empty in what the player sees, until the end. */
  answer: string;
  length: number;
  guesses: { word: string; marks: Mark[] }[];
}

export interface Move {
  type: 'guess';
  word: string;
}

export const plain = (word: string): string => word.trim().normalize().toLowerCase();

/** Each letter of the answer is spent once: first where it is set, and then from the left. */
export function marksOf(word: string, answer: string): Mark[] {
  const [letters, wanted] = [[...word], [...answer]];
  const unspent = wanted.filter((letter, place) => letter !== letters[place]);
  return letters.map((letter, place) => {
    if (letter === wanted[place]) return 'set';
    const index = unspent.indexOf(letter);
    if (index >= 0) unspent.splice(index, 1);
    return index >= 0 ? 'adrift' : 'absent';
  });
}

function outcome({ guesses }: State): 'playing' | 'won' | 'lost' {
  if (guesses.at(-1)?.marks.every((mark) => mark === 'set')) return 'won';
  return guesses.length < TRIES ? 'playing' : 'lost';
}

export const rules = defineRules<Config, State, Move>({
  game: 'quillet',
  version: 1,
  start({ word }, seed) {
    const answer = plain(`${word ?? WORDS[Random.from(seed).below(WORDS.length)]}`);
    if (!/^\p{L}{3,8}$/u.test(answer))
      throw new Error(`word has 3 to 8 letters, not "${answer.slice(0, 20)}".`);
    return { answer, length: [...answer].length, guesses: [] };
  },
  // Any letters are a move. The dictionary is the page's, so that a record needs none.
  checksMoves: true,
  legalMoves: ({ length }) =>
    WORDS.map((word) => ({ type: 'guess', word: word.repeat(2).slice(0, length) })),
  play(state, { type, word }) {
    const isWord = type === 'guess' && typeof word === 'string' && /^\p{L}+$/u.test(word);
    if (!isWord || [...word].length !== state.length)
      throw new Error(`A guess has ${state.length} letters.`);
    return { ...state, guesses: [...state.guesses, { word, marks: marksOf(word, state.answer) }] };
  },
  score: ({ guesses }) => guesses.length,
  outcome,
  seats: { view: (state) => (outcome(state) === 'playing' ? { ...state, answer: '' } : state) },
});
