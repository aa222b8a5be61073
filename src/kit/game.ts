import type { CSSResult, TemplateResult } from 'lit';
import { jsonCopy } from '../core/checks.js';
import type { AutomaticStep } from '../core/driver.js';
import { codeOfError, messageOf } from '../core/errors.js';
import type { Options } from '../core/identity.js';
import type { Measure } from '../core/manifest.js';
import type { Change } from '../core/match.js';
import { isMoreBetter, type Rating } from '../core/rating.js';
import type { Standing } from '../core/result.js';
import { isTick, type AnyMove } from '../core/rules.js';
import {
  Game,
  type Action,
  type ConfigRequest,
  type Effects,
  type Panels,
  type RoomPlace,
  type Seated,
} from '../shell/index.js';
import type { AnyDefinition, BoardView, GameResult, Text } from './definition.js';
import { actionsOf } from './actions.js';
import { Draft } from './draft.js';
import { isRace, kitManifest, unitOf, type KitManifest } from './manifest.js';
import { messages } from './messages.js';
import { categoryOf, choicesOf, configFrom, type Config } from './options.js';
import type { GuardedRules } from './rules/define-rules.js';
import { frozen } from './rules/json.js';
import { calling } from './rules/members.js';
import { renderBoard } from './view/board.js';
import type { KitSettings, KitView } from './view/model.js';
import { styles } from './view/styles.js';
import type { Seating } from '../core/seating.js';
import { Input } from './view/input.js';

/** Long enough to see whose move was whose. */
const AUTOMATIC_DELAY_MS = 600;

/** Answers the shell's questions from an author's definition. */
export class KitGame extends Game<Config, unknown, AnyMove, KitSettings> implements KitView {
  readonly rules: GuardedRules<Config, unknown, AnyMove>;
  readonly usual: Options;
  override readonly measure: Measure;
  readonly styles: CSSResult[];
  readonly text: Text;
  override readonly mainActions: string[];
  readonly input: Input = new Input(this);
  readonly #manifest: KitManifest;
  readonly #draft: Draft;
  readonly #kitText = this.context.translator(messages);
  readonly #reported = new Set<string>();
  #due: { state: unknown; move: AnyMove | undefined } | undefined;
  #seat = 0;

  constructor(
    context: KitView['context'],
    readonly definition: AnyDefinition,
  ) {
    super(context);
    const { tag: name, texts, actions = {} } = definition;
    const translate = context.translator<string>({ name, texts });
    this.#manifest = kitManifest(definition);
    ({ rules: this.rules, usual: this.usual, measure: this.measure } = this.#manifest);
    this.#draft = new Draft(context, definition.draft);
    this.styles = [styles, definition.styles ?? []].flat();
    this.text = (key, values) => (Object.hasOwn(texts, key) ? translate(key, values) : key);
    this.mainActions = [
      ...Object.keys(actions).filter((id) => actions[id].button !== false),
      'hint',
      'undo',
    ];
  }

  override get defaults(): KitSettings {
    return { options: {} };
  }

  override get steering(): string {
    const { texts, typed, swiped } = this.definition;
    if (texts.steering) return this.text('steering');
    return this.#kitText(typed ? 'typing' : swiped ? 'swiping' : 'steering');
  }

  override get timed(): boolean {
    return !!this.rules.clock;
  }

  override get isAlwaysDaily(): boolean {
    return !!this.#hostsCalendar;
  }

  /** A calendar's address may change, and the streak goes on. */
  override get fixed(): Options {
    const isApart = this.#hostsCalendar && !this.definition.puzzles?.url;
    return { ...super.fixed, ...(isApart && { puzzles: true }) };
  }

  get #hostsCalendar(): string | undefined {
    return this.definition.options?.puzzles
      ? undefined
      : (this.context.host as { puzzles?: string }).puzzles;
  }

  override get hasSeats(): boolean {
    return !!this.rules.seats?.count;
  }

  /** Its draft is always the latest, for an author who awaits something. */
  get view(): BoardView<unknown, AnyMove> {
    const [{ room, host, voice }, draft] = [this.context, this.#draft];
    return {
      ...(room ? this.#seatIn(room) : this.#sharedScreen),
      text: this.text,
      element: host,
      play: (move) => this.#play(move),
      say: (text) => voice.say(text),
      setDraft: (value) => void (draft.value = value),
      get draft() {
        return draft.value;
      },
    };
  }

  #seatIn(
    room: RoomPlace,
  ): Pick<BoardView<unknown, AnyMove>, 'state' | 'seat' | 'canPlay' | 'nameOf'> {
    const nameOf = (seat: number): string => room.nameOf(seat);
    return { state: frozen(this.state), seat: room.seat, nameOf, canPlay: room.moves.length > 0 };
  }

  /** Where all play at one screen, it shows the seat whose turn it is. */
  get #sharedScreen(): Pick<BoardView<unknown, AnyMove>, 'state' | 'seat' | 'canPlay'> {
    const { context, rules } = this;
    const whole = frozen(this.state);
    const isPersonsTurn = rules.outcome(whole) === 'playing' && !this.#dueIn(whole);
    const [toMove] =
      (isPersonsTurn && this.safely('rules.seats.toMove', () => rules.seats?.toMove?.(whole))) ||
      [];
    const seat = (this.#seat = toMove ?? this.#seat);
    const state = rules.seats?.view
      ? this.safely('rules.seats.view', () => rules.seats!.view!(whole, seat))
      : whole;
    return { state, seat, canPlay: isPersonsTurn && context.interactive };
  }

  get result(): GameResult {
    const { state, moves } = this.context.match;
    const end = { state: frozen(state), moves: [...moves], text: this.text };
    return this.safely('result', () => this.definition.result?.(end)) ?? {};
  }

  override get actions(): Action[] {
    return actionsOf(this);
  }

  config({ seed, day, shared }: ConfigRequest): Config | Promise<Config> {
    const { definition, fixed, settings } = this;
    if (!day) return configFrom(definition, fixed, shared ?? settings.options);
    const seeded = this.#manifest.daily(fixed, seed, day);
    const url = this.#hostsCalendar ?? definition.puzzles?.url;
    return url
      ? import('./puzzle-of.js').then((late) => late.puzzleOf(this, { url, seed, day, seeded }))
      : seeded;
  }

  override prepare(): Promise<void> {
    return this.#draft.read();
  }

  override keyDown(key: string, event: KeyboardEvent): boolean {
    return this.input.keyDown(key, event);
  }

  override updated(): void {
    this.input.updated();
  }

  render(): TemplateResult {
    return renderBoard(this);
  }

  safely<Result>(member: string, work: () => Result): Result | undefined {
    try {
      return calling(member, work);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  override standing(): Standing {
    const { definition } = this;
    const category = categoryOf(definition, this.context.match.origin.config);
    if (isRace(definition)) return { category, ranking: 'time' };
    return { category, ranking: isMoreBetter(unitOf(definition)) ? 'high-score' : 'low-score' };
  }

  override rate(): Rating | undefined {
    const { stars } = this.result;
    return stars && [1, 2, 3].includes(stars) ? { stars, yardstick: 0 } : undefined;
  }

  override automatic(): AutomaticStep | undefined {
    const move = this.context.room ? undefined : this.#dueIn(this.context.match.state);
    return move && { move, delay: AUTOMATIC_DELAY_MS };
  }

  /** A move outdates what was said. Undo goes on to a person's turn. If the computer made the first move, it makes it again. */
  override changed({ after, move }: Change): void {
    const { context } = this;
    if (move && !isTick(move)) context.voice.show('');
    const due = !move && !context.isReplaying && !context.room && this.#dueIn(after);
    if (due)
      queueMicrotask(() => context.match.state === after && (context.undo() || context.play(due)));
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./dialogs/panels.js')).panels(this);
  }

  override async loadSeats(): Promise<Seated> {
    return (await import('./view/seated.js')).seated(this);
  }

  override async loadContest(): Promise<{ seating: Seating }> {
    const { contestSeating } = await import('./rules/contest.js');
    return { seating: contestSeating(this.definition, choicesOf(this.definition)) };
  }

  async loadEffects(): Promise<Effects> {
    return (await import('./view/effects.js')).effects(this);
  }

  /** The author is asked once for a state, and a move that would fail is never scheduled. */
  #dueIn(state: unknown): AnyMove | undefined {
    const { definition, rules } = this;
    if (!definition.automatic || rules.outcome(state) !== 'playing') return undefined;
    const decide = (): AnyMove | undefined => {
      const move = jsonCopy(definition.automatic!(frozen(state)));
      if (move) rules.play(state, move);
      return move;
    };
    if (this.#due?.state !== state) this.#due = { state, move: this.safely('automatic', decide) };
    return this.#due!.move;
  }

  #play(move: AnyMove): boolean {
    const { context, rules } = this;
    const { match, interactive, room } = context;
    if (!interactive || match.isOver) return false;
    const mustWait = room ? !room.moves.length : this.#dueIn(match.state);
    if (mustWait) return this.#refuse(this.#kitText('wait'));
    const copy = jsonCopy(move);
    if (room) return context.play(copy) || this.#refuse(this.#kitText('refused'));
    try {
      rules.play(match.state, copy);
    } catch (error) {
      const isRefusal = codeOfError(error, 'bad-game') === 'illegal-move';
      if (isRefusal)
        return this.#refuse(rules.checksMoves ? messageOf(error) : this.#kitText('refused'));
      this.#fail(error);
      return false;
    }
    return context.play(copy);
  }

  #refuse(reason: string): false {
    this.context.voice.say(reason);
    this.context.sound.play('refuse');
    return false;
  }

  /** A fault in `render` comes again with each render, and is told once, after it. */
  #fail(error: unknown): void {
    const message = messageOf(error);
    const { voice } = this.context;
    const notice = this.#kitText('failed');
    if (this.#reported.has(message)) return;
    this.#reported.add(message);
    console.error(error);
    queueMicrotask(() => voice.report('bad-game', message, notice));
  }
}
