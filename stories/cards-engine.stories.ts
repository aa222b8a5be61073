import type { StoryObj } from '@storybook/web-components-vite';
import { html, render } from 'lit';
import '../src/cards/card-table.js';
import { SHUFFLES } from '../src/cards/rules/engine/shuffles.js';
import { SORTS } from '../src/cards/rules/engine/sorts.js';
import { DISPLAYS } from '../src/cards/rules/engine/types.js';
import type { CardEngine } from '../src/cards/rules/index.js';

export default { title: 'Tools/Card engine' };

type Call = [method: keyof CardEngine, ...values: unknown[]];

/** Pile 2 holds the hearts, spread out, and pile 3 is empty. */
function layOut(engine: CardEngine): void {
  engine.newStock(1);
  const hand = engine.newPile('Ada', 40, 60);
  engine.newPile('Bo', 40, 280);
  for (let card = 0; card < 13; card++) engine.moveCard(engine.stock, 0, hand, 0, true, 'x');
}

function labelOf([method, ...values]: Call): string {
  return `${method}(${JSON.stringify(values).slice(1, -1).replaceAll(',', ', ')})`;
}

/** A table with a button for each call, and what the last one gave. */
function callStory(calls: Call[], prepare?: (engine: CardEngine) => void): StoryObj {
  return {
    render() {
      const wrapper = document.createElement('div');
      const table = Object.assign(document.createElement('card-table'), {
        game: 'none',
        persist: false,
      });
      const run = ([method, ...values]: Call): void => {
        const engine = table.engine!;
        try {
          const result: unknown = Reflect.apply(engine[method] as () => unknown, engine, values);
          show(typeof result === 'string' ? result : JSON.stringify(result));
        } catch (error) {
          show(String(error));
        }
      };
      const button = (call: Call): unknown =>
        html`<button @click=${() => run(call)}>${labelOf(call)}</button> `;
      const show = (result = ''): void => {
        render(
          html`<p>${calls.map(button)}</p>
            ${table}<output style="white-space: pre-wrap">${result}</output>`,
          wrapper,
        );
      };
      show();
      void table.ready.then(() => {
        layOut(table.engine!);
        prepare?.(table.engine!);
      });
      return wrapper;
    },
  };
}

export const StockAndScores = callStory([
  ['addCard', 1, null, null, 'red joker', 50],
  ['moveCard', 1, 0, 3, 0, true, 'x'],
  ['setScore', 'queen of hearts', 13],
  ['findCard', 0, 'queen of hearts'],
  ['newStock', 2],
  ['newPile', 'Ada', 40, 60],
]);

export const TurningAndMarking = callStory([
  ['turnCard', 2, 0, false],
  ['turnCard', 2, 0, true],
  ['turnCard', 2, 5, false],
  ['hiliteCard', 2, 3, true],
  ['hiliteCard', 2, 3, false],
  ...['up', 'down', 'left', 'right', 'off'].map((direction): Call => ['nudge', 2, 7, direction]),
]);

export const Moving = callStory([
  ...DISPLAYS.map((display): Call => ['moveCard', 2, 0, 3, 0, true, display]),
  ['moveCard', 2, 1, 2, 0],
]);

export const Piles = callStory([
  ['newPile', 'Cy', 400, 280, false, 'ace of spades', true],
  ['placePile', 2, -60, 100],
  ['placePile', 2, 40, 60],
  ['setPlaceholder', 3, 'king of clubs', true],
  ['setPlaceholder', 3, null, true],
  ['getPile', 2],
  ['savePile', 2, [40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52]],
]);

export const Sorting = callStory(
  [['shufflePile', 2, 'playlist'], ...SORTS.map((by): Call => ['sortPile', 2, by])],
  (engine) => {
    for (let card = 0; card < 4; card++) engine.moveCard(engine.stock, 0, 2, 0, true, 'x');
    engine.setScore('ace of hearts', 11);
  },
);

export const Shuffling = callStory([
  ...SHUFFLES.map((method): Call => ['shufflePile', 2, method]),
  ['sortPile', 2, 'face'],
]);

export const Showing = callStory([
  ['hidePile', 2, true],
  ['hidePile', 2, false],
  ['showPile', 2, true],
  ['showPile', 2, false],
  ['showCard', 740, 300, 40, true],
  ['showCard', 740, 300, 40, false],
  ['dumpPiles', 'The table'],
]);
