import { html, type TemplateResult } from 'lit';
import { range } from '../../core/lists.js';
import type { Action, KeyOf, Translate } from '../../shell/index.js';
import { choiceField } from '../../shell/late.js';
import { SHUFFLES } from '../rules/engine/shuffles.js';
import { DISPLAYS, type EngineState } from '../rules/engine/types.js';
import { MOST_HANDS, type SandboxConfig, type SandboxMove } from '../rules/sandbox.js';
import type { HandledTable } from '../view/controls.js';
import type { messages } from './messages.js';
import { Places } from './places.js';
import { freePoint } from './free-place.js';
import { ASPECT } from '../view/scene.js';

type Key = KeyOf<typeof messages>;

interface Sandbox extends HandledTable<SandboxConfig, EngineState, SandboxMove> {
  readonly words: Translate<Key>;
}

const MOST_EACH = 26;
/** Of a card's width: so much of a card shows its rank. */
const READABLE_STRIP = 0.3;

function perform(game: Sandbox, tool: Key, move: SandboxMove, choice?: Key): void {
  const { context, words } = game;
  const values = { pile: game.pileAt(String(move.pile))!.label, action: words(tool) };
  if (!context.play(move)) return;
  context.voice.say(
    choice ? words('doneAs', { ...values, choice: words(choice) }) : words('done', values),
  );
}

function showTool(game: Sandbox, title: Key, render: (close: () => void) => TemplateResult): void {
  void game.context.showDialog(async () => ({ title: game.words(title), size: 'small', render }));
}

function offer<Choice extends Key>(
  game: Sandbox,
  title: Key,
  choices: readonly Choice[],
  moveFor: (choice: Choice) => SandboxMove,
): void {
  showTool(game, title, (close) => {
    const renderChoice = (choice: Choice): TemplateResult => {
      const choose = (): void => {
        close();
        perform(game, title, moveFor(choice), choice);
      };
      return html`<button class="menu-item" @click=${choose}>${game.words(choice)}</button>`;
    };
    return html`${choices.map(renderChoice)}`;
  });
}

function offerDeal(game: Sandbox, pile: number): void {
  const deal = { hands: 4, count: 5 };
  const field = (name: keyof typeof deal, most: number): TemplateResult => {
    const choices = range(most).map((index) => [index + 1, String(index + 1)] as const);
    return choiceField(game.words(name), deal[name], choices, (value) => (deal[name] = value));
  };
  showTool(game, 'deal', (close) => {
    const confirm = (): void => {
      close();
      const places = new Places(game.state, game.size).forHands(deal.hands, game.state.piles[pile]);
      perform(game, 'deal', { type: 'deal', pile, ...deal, places });
    };
    return html`${field('hands', MOST_HANDS)}${field('count', MOST_EACH)}
      <div class="button-row end">
        <button class="button primary" @click=${confirm}>${game.words('deal')}</button>
      </div>`;
  });
}

/** Moves a pile that could not be read if it were fanned down where it lies. */
function makeRoomBelow(game: Sandbox, pile: number): void {
  const { scene, size, state, context } = game;
  const [places, own] = [new Places(state, size), game.pileAt(String(pile))!];
  const fanHeight = (own.cards.length - 1) * scene.cardWidth * READABLE_STRIP;
  if (own.y + fanHeight + scene.cardWidth * ASPECT <= places.roomOf(state.piles[pile]).height)
    return;
  const others = { ...scene, piles: scene.piles.filter((other) => other !== own) };
  context.play({ type: 'place', pile, ...places.placeOf(freePoint(others, size, own, fanHeight)) });
}

/** What can be done to the card or the pile at the cursor. */
export function toolActions(game: Sandbox): Action[] {
  const tool = (id: Key, key: string, run: (pile: number, position: number) => void): Action => ({
    id,
    label: game.words(id),
    keys: [key],
    place: 'board',
    run() {
      const { pile, position } = game.controls.cursor!;
      run(Number(pile), position || game.state.contents[pile].length);
    },
  });
  return [
    tool('move', 'v', () => game.controls.pickUp(game.controls.cursor!)),
    tool('turnCard', 't', (pile, position) =>
      perform(game, 'turnCard', { type: 'turn', pile, position }),
    ),
    tool('turnPile', 'p', (pile) => perform(game, 'turnPile', { type: 'turn', pile, position: 0 })),
    tool('lay', 'l', (pile, position) => {
      const point = freePoint(game.scene, game.size, game.pileAt(String(pile))!);
      perform(game, 'lay', {
        type: 'lay',
        pile,
        position,
        ...new Places(game.state, game.size).placeOf(point),
      });
    }),
    tool('fan', 'f', (pile) =>
      offer(game, 'fan', DISPLAYS, (display) => {
        if (display === 'y' || display === 'y-wide') makeRoomBelow(game, pile);
        return { type: 'fan', pile, display };
      }),
    ),
    tool('sort', 'o', (pile) =>
      offer(game, 'sort', ['face', 'suit'], (by) => ({ type: 'sort', pile, by })),
    ),
    tool('shuffle', 's', (pile) =>
      offer(game, 'shuffle', SHUFFLES, (method) => ({ type: 'shuffle', pile, method })),
    ),
    tool('deal', 'd', (pile) => offerDeal(game, pile)),
    tool('gather', 'g', (pile) => perform(game, 'gather', { type: 'gather', pile, asDeck: true })),
  ];
}
