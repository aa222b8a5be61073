import { STEPS } from '../../core/directions.js';
import { directionOfKey, icons, readAgain, type Action } from '../../shell/index.js';
import { trickValue } from '../rules/cards.js';
import { CLUE_COST, objection } from '../rules/qombi.js';
import { playAfterAsking } from './asking.js';
import { cardName } from './card.js';
import { clueText } from './clue.js';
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
    const { text, state, awaitsStart, context } = game;
    const { length } = this.selection;
    const isOver = state.outcome !== 'playing';
    const offer = deckOffer(game, this.selection);
    const mayPeek = !length && !awaitsStart && !objection(state, { type: 'peek' });
    const onBoard = (
      id: string,
      label: string,
      keys: string[],
      run: () => void,
      refusal?: string | false,
    ): Action => ({
      id,
      label,
      place: 'board',
      keys,
      run,
      disabled: !!refusal,
      refusal: awaitsStart ? text('needStart') : refusal || undefined,
    });
    const needsThree = length < 3 && text('needThree');
    return [
      onBoard('take', text('take'), ['Enter'], () => this.#take(), needsThree),
      onBoard('select', text('select'), [' ', 'Enter'], () => this.activate(this.cursor)),
      length
        ? onBoard('hint', text('hint'), ['h', '?'], () => this.#hint(), needsThree)
        : onBoard('hint', text('peek'), ['h', '?'], () => this.#peek(), !mayPeek && text('noPeek')),
      onBoard(
        'clue',
        text('stuck', { cost: CLUE_COST }),
        ['t'],
        () => this.#askForClue(),
        context.room ? text('noClue') : (awaitsStart || isOver) && text('needStart'),
      ),
      {
        ...onBoard(
          'deck',
          text('deck'),
          ['d'],
          () => offer.run?.(),
          !offer.run && text('needExchange'),
        ),
        meaning: `${offer.label} ${context.match.moves.length}`,
      },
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
    const [across, down] = STEPS[direction];
    const step = across || down * Number(getComputedStyle(places[0]).getPropertyValue('--columns'));
    const ahead = places.map(
      (_, index) => (this.cursor + (index + 1) * (step + places.length)) % places.length,
    );
    const next = ahead.find((place) => this.#game.state.table[place] !== null) ?? this.cursor;
    if (next === this.cursor) readAgain(context);
    this.cursor = next;
    places[this.cursor].focus({ preventScroll: true });
    context.requestUpdate();
    return true;
  }

  /** Switches between timed and untimed before a game, and pauses during a timed one. */
  pressTimer(): void {
    const { context, state, attributes, text } = this.#game;
    if (context.match.underway && state.timed) return context.match.setPaused(true);
    if (context.occasion) return context.voice.say(text('timerShared'));
    if (attributes.timed !== undefined) return context.voice.say(text('timerFixed'));
    if (context.match.underway && state.moved) return context.voice.say(text('timerLate'));
    context.changeSettings({ timed: !state.timed });
    void context.start();
  }

  /** What has been paid for is told again for nothing. */
  #peek(): void {
    const game = this.#game;
    const { peeked, deck } = game.state;
    if (peeked) game.context.voice.say(game.text('nextCard', { card: cardName(game, deck[0]) }));
    else void playAfterAsking(game, { type: 'peek' });
  }

  #askForClue(): void {
    const { state, context } = this.#game;
    if (state.clue === undefined) void playAfterAsking(this.#game, { type: 'clue' });
    else context.voice.say(clueText(this.#game));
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
