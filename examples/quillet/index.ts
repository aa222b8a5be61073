import {
  defineGame,
  html,
  keyboard,
  svg,
  type BoardView,
  type KeyMark,
} from 'parlour-elements/kit';
import { wordsAt } from './dictionary.js';
import {
  plain,
  rules,
  TRIES,
  WORDS,
  type Config,
  type Mark,
  type Move,
  type State,
} from './rules.js';
import { styles } from './styles.js';
import { texts, translations } from './texts.js';

type View = BoardView<State, Move, string>;

/** The best first. */
const LOOKS: Record<Mark, KeyMark> = {
  set: { colour: '#54349c', sign: '●' },
  adrift: { colour: '#ffd9c2', sign: '○' },
  absent: { colour: 'var(--line)', sign: '·' },
};

/** The answer counts, even if the dictionary lacks it. */
async function isKnown({ element }: View, word: string): Promise<boolean> {
  const { config } = (element as HTMLElement & { record: { config: Config } }).record;
  const url = element.getAttribute('dictionary');
  return (
    !url ||
    WORDS.includes(word) ||
    word === plain(config.word ?? '') ||
    (await wordsAt(url)).has(word)
  );
}

async function submit(view: View): Promise<void> {
  const { state, draft: word, say, text } = view;
  if ([...word].length < state.length) return say(text('short', { count: state.length }));
  const isWord = await isKnown(view, word).catch(() => undefined);
  if (word !== view.draft) return;
  if (!isWord) return say(text(isWord === false ? 'unknown' : 'offline'));
  if (view.play({ type: 'guess', word })) view.setDraft('');
}

function typed(view: View, key: string): void {
  const letters = [...view.draft];
  if (key === 'Enter') void submit(view);
  else if (key === 'Backspace') view.setDraft(letters.slice(0, -1).join(''));
  else if (/^\p{L}$/u.test(key) && letters.length < view.state.length)
    view.setDraft(view.draft + key);
}

function spelt(text: View['text'], { word, marks }: State['guesses'][number]): string {
  return [...word]
    .map((letter, place) => `${letter.toUpperCase()} ${text(marks[place])}`)
    .join(', ');
}

function renderLine({ state, draft, text }: View, number: number): unknown {
  const guess = state.guesses.at(number);
  const letters = [...(guess?.word ?? (number === state.guesses.length ? draft : ''))];
  const places = Array.from({ length: state.length }, (_, place) =>
    guess
      ? html`<b data-mark=${guess.marks[place]}>${letters[place]}</b>`
      : html`<b>${letters[place]}</b>`,
  );
  return html`<li>
    <span class="spoken" aria-live=${guess ? 'off' : 'polite'}
      >${guess ? spelt(text, guess) : letters.join(' ')}</span
    >
    <span class="line" aria-hidden="true" translate="no">${places}</span>
  </li>`;
}

function markOf({ state, text }: View, key: string): KeyMark | undefined {
  const seen = state.guesses.flatMap(({ word, marks }) =>
    marks.filter((_, place) => [...word][place] === key),
  );
  const best = (Object.keys(LOOKS) as Mark[]).find((mark) => seen.includes(mark));
  return best && { ...LOOKS[best], name: text(best) };
}

export const Quillet = defineGame({
  tag: 'quillet-game',
  ...{ rules, texts, translations, styles, typed },
  options: { word: String },
  draft: '',
  unit: 'fewer',
  announce: ({ after, text }) => spelt(text, after.guesses.at(-1)!),
  result: ({ state: { guesses, answer }, text }) => ({
    stars: guesses.length <= 3 ? 3 : guesses.length < TRIES ? 2 : 1,
    verdict: text('answer', { word: answer.toUpperCase() }),
    row: guesses.map(({ marks }) => marks.map((mark) => LOOKS[mark].sign).join('')).join('\n'),
  }),
  picture: svg`${[...'INK'].map(
    (
      letter,
      place,
    ) => svg`<circle cx=${40 * place - 40} r="18" fill=${place === 1 ? '#ffd9c2' : '#54349c'} />
      <text x=${40 * place - 40} y="7" font-size="20" fill=${place === 1 ? '#2b2140' : '#fff'}>${letter}</text>`,
  )}`,
  render: (view) =>
    html`<ol class="lines" .style=${`--length:${view.state.length}`}>
        ${Array.from({ length: TRIES }, (_, number) => renderLine(view, number))}
      </ol>
      ${keyboard({ label: view.text('letters'), rows: view.text('rows').split('/'), mark: (key) => markOf(view, key) })}`,
});

declare global {
  interface HTMLElementTagNameMap {
    'quillet-game': InstanceType<typeof Quillet>;
  }
}
