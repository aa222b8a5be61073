import { css } from 'lit';
import { HINT_ICON, type Action, type KeyOf, type Translate } from '../../shell/index.js';
import { bestOrder, tricksOn, type Order } from '../rules/best-order.js';
import type { Card } from '../rules/cards.js';
import { cardName } from '../view/card.js';
import type { Adviser, QombiView } from '../view/model.js';
import { messages } from './messages.js';

const ICONS = {
  count: 'M9 4L7 20M17 4l-2 16M4 9h16M4 15h16',
  order: HINT_ICON,
  tutorial: 'M2 9l10-5 10 5-10 5zM6 11v6c3 3 9 3 12 0v-6',
};

const styles = css`
  [data-advice]::after {
    position: absolute;
    right: -4px;
    bottom: -4px;
    width: 24px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
    line-height: 24px;
    content: attr(data-advice);
  }
`;

export function tutorialAction(game: QombiView): Action {
  const { context } = game;
  return {
    id: 'tutorial',
    label: context.translator(messages)('tutorial'),
    icon: ICONS.tutorial,
    anytime: true,
    run: () => void context.showDialog(async () => (await import('./tutorial.js')).tutorial(game)),
  };
}

/** Explains and advises in a game with `learn`. */
export class Tutor implements Adviser {
  readonly #game: QombiView;
  readonly #text: Translate<KeyOf<typeof messages>>;
  /** The cards of the advised tricks, in order. */
  #advised: Card[][] = [];

  constructor(game: QombiView) {
    this.#game = game;
    this.#text = game.context.translator(messages);
    game.context.addStyles(styles);
  }

  get actions(): Action[] {
    const game = this.#game;
    const disabled = game.awaitsStart || game.state.outcome !== 'playing';
    return [
      { ...tutorialAction(game), place: game.context.match.moves.length ? 'menu' : 'toolbar' },
      {
        id: 'count',
        label: this.#text('tricks'),
        icon: ICONS.count,
        keys: ['c'],
        disabled,
        run: () => this.#count(),
      },
      {
        id: 'best-order',
        label: this.#text('bestOrder'),
        icon: ICONS.order,
        keys: ['b'],
        place: 'toolbar',
        disabled,
        run: () => this.#advise(),
      },
    ];
  }

  /** Which trick of the advised order the card at a place belongs to, from 1. */
  rankOf(place: number): number | undefined {
    const { state, context } = this.#game;
    const left = this.#advised.filter((cards) => cards.every((card) => state.table.includes(card)));
    const rank = left.findIndex((cards) => cards.includes(state.table[place]!)) + 1;
    return context.match.paused ? undefined : rank || undefined;
  }

  #count(): void {
    const { context, state } = this.#game;
    context.voice.say(this.#text('trickCount', { count: tricksOn(state.table).length }));
  }

  #advise(): void {
    const game = this.#game;
    const { table, trickNumber } = game.state;
    const { tricks, points }: Order = bestOrder(tricksOn(table), trickNumber);
    this.#advised = tricks.map(({ places }) => places.map((place) => table[place]!));
    if (!tricks.length) return this.#count();
    game.context.voice.say(this.#text('order', { count: tricks.length, points }));
    this.#advised.forEach((cards, index) => {
      const names = cards.map((card) => cardName(game, card)).join('; ');
      game.context.voice.announce(this.#text('orderStep', { rank: index + 1, cards: names }));
    });
  }
}
