import { STEPS } from '../../core/directions.js';
import type { Action } from '../../shell/actions.js';
import { directionOfKey } from '../../shell/view/arrow-keys.js';
import { icons } from '../../shell/view/icons.js';
import type { QombiGame } from '../game.js';
import { trickValue } from '../rules/cards.js';
import { objection } from '../rules/qombi.js';
import { deckOffer } from './deck.js';

const NEXT_SOUND = { off: 'beep', beep: 'rich', rich: 'off' } as const;

/** The cursor and the selected cards, and what keys and buttons do with them. */
export class Controls {
  cursor = 0;
  /** Places, in the order in which they were selected. */
  selection: number[] = [];
  readonly #game: QombiGame;

  constructor(game: QombiGame) {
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
          mayPeek ? game.play({ type: 'peek' }) : this.#hint(),
        ),
        label: text(mayPeek ? 'peek' : 'hint'),
        disabled: !hasThree && !mayPeek,
      },
      onBoard('deck', ['d'], () => deckOffer(game).run?.()),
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
    game.shell.requestUpdate();
    if (game.awaitsStart) return deckOffer(game).run!();
    if (
      !game.shell.interactive ||
      game.state.outcome !== 'playing' ||
      game.state.table[place] === null
    )
      return;
    if (selection[2] === place) return this.#take();
    this.selection = selection.includes(place)
      ? selection.filter((other) => other !== place)
      : [...selection.slice(0, 2), place];
    if (this.selection.length === 3 && game.settings.autoCommit) this.#take();
    else game.shell.sound.play('select');
  }

  moveCursor(key: string): boolean {
    const direction = directionOfKey(key);
    if (!direction) return false;
    const { shell } = this.#game;
    const places = [...shell.root.querySelectorAll<HTMLElement>('.place')];
    const columns = places.filter(({ offsetTop }) => offsetTop === places[0].offsetTop).length;
    const [across, down] = STEPS[direction];
    this.cursor = (this.cursor + across + down * columns + places.length) % places.length;
    places[this.cursor].focus({ preventScroll: true });
    shell.requestUpdate();
    return true;
  }

  /** Switches between timed and untimed before a game, and pauses during one. */
  pressTimer(): void {
    const game = this.#game;
    const { shell, state, element } = game;
    if (shell.session.underway && (state.timed || state.moved)) return element.pause();
    if (element.timed !== undefined || shell.occasion) return element.pause();
    game.changeSettings({ timed: !state.timed });
    void shell.flow.start();
  }

  #take(): void {
    this.#game.play({ type: 'take', places: this.selection });
  }

  #hint(): void {
    const { state, shell, text } = this.#game;
    const value = trickValue(this.selection.map((place) => state.table[place]!));
    const trick = state.trickNumber;
    shell.say(text(value ? 'wouldScore' : 'noTrick', { value, trick, points: value * trick }));
  }

  #stepSound(): void {
    this.#game.changeSettings({ sound: NEXT_SOUND[this.#game.settings.sound] });
    this.#game.shell.sound.play('select');
  }
}
