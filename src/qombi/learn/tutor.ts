import type { Action } from '../../shell/actions.js';
import { css } from '../../shell/css.js';
import type { KeyOf, Translate } from '../../shell/translation.js';
import { HINT_ICON } from '../../shell/view/icons.js';
import type { QombiGame } from '../game.js';
import { bestOrder, tricksOn, type Order } from '../rules/best-order.js';
import { featuresWith, type Card } from '../rules/cards.js';
import { cardName } from '../view/card.js';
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

export function breakingFeatures(game: QombiGame, cards: Card[]): string {
  const text = game.shell.translator(messages);
  const features = featuresWith(2, cards).map((feature) => text(feature));
  return text('breaks', { features: features.join(', ') });
}

export function tutorialAction(game: QombiGame): Action {
  const { shell } = game;
  return {
    id: 'tutorial',
    label: shell.translator(messages)('tutorial'),
    icon: ICONS.tutorial,
    anytime: true,
    run: () => void shell.showDialog(async () => (await import('./tutorial.js')).tutorial(game)),
  };
}

/** Explains and advises in a game with `learn`. */
export class Tutor {
  readonly #game: QombiGame;
  readonly #text: Translate<KeyOf<typeof messages>>;
  /** The cards of the advised tricks, in order. */
  #advised: Card[][] = [];

  constructor(game: QombiGame) {
    this.#game = game;
    this.#text = game.shell.translator(messages);
    game.shell.addStyles(styles);
  }

  get actions(): Action[] {
    const game = this.#game;
    const disabled = game.awaitsStart || game.state.outcome !== 'playing';
    return [
      { ...tutorialAction(game), place: game.shell.session.moves.length ? 'menu' : 'toolbar' },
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
    const { state, shell } = this.#game;
    const left = this.#advised.filter((cards) => cards.every((card) => state.table.includes(card)));
    const rank = left.findIndex((cards) => cards.includes(state.table[place]!)) + 1;
    return shell.paused ? undefined : rank || undefined;
  }

  explain(cards: Card[]): string {
    return breakingFeatures(this.#game, cards);
  }

  #count(): void {
    const { shell, state } = this.#game;
    shell.say(this.#text('trickCount', { count: tricksOn(state.table).length }));
  }

  #advise(): void {
    const game = this.#game;
    const { table, trickNumber } = game.state;
    const { tricks, points }: Order = bestOrder(tricksOn(table), trickNumber);
    this.#advised = tricks.map(({ places }) => places.map((place) => table[place]!));
    if (!tricks.length) return this.#count();
    game.shell.say(this.#text('order', { count: tricks.length, points }));
    this.#advised.forEach((cards, index) => {
      const names = cards.map((card) => cardName(game, card)).join('; ');
      game.shell.announce(this.#text('orderStep', { rank: index + 1, cards: names }));
    });
  }
}
