import { STEPS } from '../../core/directions.js';
import { directionOfKey, icons, type Action } from '../../shell/index.js';
import { trickValue } from '../rules/cards.js';
import { objection } from '../rules/qombi.js';
import { deckOffer } from './deck.js';
import type { QombiView } from './model.js';

const NEXT_SOUND = { off: 'beep', beep: 'rich', rich: 'off' } as const;

/** The cursor and the selected cards, and what keys and buttons do with them. */
export class Controls {
  cursor = 0;
  /** Places, in the order in which they were selected. */
  selection: number[] = [];
  readonly #game: QombiView;

  constructor(game: QombiView) {
    this.#game = game;
  }

  get actions(): Action[] {
    const game = this.#game;
    const { text, state } = game;
    const hasThree = this.selection.length === 3;
    const mayPeek =
      !this.selection.length && !game.awaitsStart && !objection(state, { type: 'peek' });
    const onBoard = (
      id: 'select' | 'take' | 'hint' | 'deck',
      keys: string[],
      run: () => void,
    ): Action => ({
      id,
      label: text(id),
      place: 'board',
      keys,
      run,
    });
    return [
      { ...onBoard('take', ['Enter'], () => this.#take()), disabled: !hasThree },
      onBoard('select', [' ', 'Enter'], () => this.activate(this.cursor)),
      {
        ...onBoard('hint', ['h', '?'], () =>
          mayPeek ? game.context.play({ type: 'peek' }) : this.#hint(),
        ),
        label: text(mayPeek ? 'peek' : 'hint'),
        disabled: !hasThree && !mayPeek,
      },
      onBoard('deck', ['d'], () => deckOffer(game, this.selection).run?.()),
      {
        id: 'sound-mode',
        label: text('soundMode'),
        icon: icons.soundOn,
        keys: ['s'],
        anytime: true,
        run: () => this.#stepSound(),
      },
    ];
  }

  /** With three selected, the last of them again takes them, and another card takes its place. */
  activate(place: number): void {
    const game = this.#game;
    const { selection } = this;
    this.cursor = place;
    game.context.requestUpdate();
    if (game.awaitsStart) return deckOffer(game, this.selection).run!();
    if (
      !game.context.interactive ||
      game.state.outcome !== 'playing' ||
      game.state.table[place] === null
    )
      return;
    if (selection[2] === place) return this.#take();
    this.selection = selection.includes(place)
      ? selection.filter((other) => other !== place)
      : [...selection.slice(0, 2), place];
    if (this.selection.length === 3 && game.settings.autoCommit) this.#take();
    else game.context.sound.play('select');
  }

  moveCursor(key: string): boolean {
    const direction = directionOfKey(key);
    if (!direction) return false;
    const { context } = this.#game;
    const places = [...context.root.querySelectorAll<HTMLElement>('.place')];
    const columns = places.filter(({ offsetTop }) => offsetTop === places[0].offsetTop).length;
    const [across, down] = STEPS[direction];
    this.cursor = (this.cursor + across + down * columns + places.length) % places.length;
    places[this.cursor].focus({ preventScroll: true });
    context.requestUpdate();
    return true;
  }

  /** Switches between timed and untimed before a game, and pauses during one. */
  pressTimer(): void {
    const game = this.#game;
    const { context, state, attributes } = game;
    if (context.match.underway && (state.timed || state.moved))
      return context.match.setPaused(true);
    if (attributes.timed !== undefined || context.occasion) return context.match.setPaused(true);
    game.context.changeSettings({ timed: !state.timed });
    void context.start();
  }

  #take(): void {
    this.#game.context.play({ type: 'take', places: this.selection });
  }

  #hint(): void {
    const { state, context, text } = this.#game;
    const value = trickValue(this.selection.map((place) => state.table[place]!));
    const trick = state.trickNumber;
    context.voice.say(
      text(value ? 'wouldScore' : 'noTrick', { value, trick, points: value * trick }),
    );
  }

  #stepSound(): void {
    this.#game.context.changeSettings({ sound: NEXT_SOUND[this.#game.settings.sound] });
    this.#game.context.sound.play('select');
  }
}
