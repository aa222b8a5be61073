import type { Change } from '../../core/match.js';
import type { Effects } from '../../shell/index.js';
import { floatPoints, pointsStyles, runningAnimations, type SoundTable } from '../../shell/late.js';
import { describeCard } from '../messages.js';
import { cascade } from './cascade.js';
import type { HandledTable } from './controls.js';
import {
  changesPile,
  differences,
  sightingsOf,
  turns,
  type Difference,
  type Sightings,
} from './differences.js';
import { animateChanges, animateShuffle } from './flights.js';
import { narrate } from './narration.js';
import { isCovered, type Point, type Scene, type Size } from './scene.js';

const flick = (at: number): SoundTable[string][number] => ({
  pitch: 2600,
  glide: 1300,
  length: 0.05,
  at,
  wave: 'noise',
  level: 0.5,
});

const sounds: SoundTable = {
  card: [flick(0), { pitch: 170, glide: 110, length: 0.06, at: 0.04, level: 0.4 }],
  points: [{ pitch: 880, length: 0.16, wave: 'triangle', level: 0.25 }, flick(0)],
  cards: [0, 1, 2, 3, 4, 5, 6].map((index) => flick(index * 0.055)),
};

const MANY_CARDS = 6;

/** Compares each drawing of the table with the one before, and shows, sounds and tells the difference. */
export class TableEffects implements Effects {
  readonly sounds = sounds;
  readonly styles = [pointsStyles];
  readonly #game: HandledTable;
  #sightings: Sightings;
  #size: Size;
  #scene: Scene | undefined;
  #isDragging = false;
  #state: unknown;
  #goal: string;
  #change: Change | undefined;
  #isFresh = false;

  constructor(game: HandledTable) {
    this.#game = game;
    this.#sightings = sightingsOf(game);
    this.#size = game.size;
    this.#state = game.state;
    this.#goal = game.goal;
  }

  changed(change: Change): void {
    this.#change = change;
    // The first move may have been drawn before this module arrived.
    if (this.#state !== change.after) return;
    const scene = this.#game.arrange(change.before, this.#game.size);
    this.#sightings = sightingsOf({ scene, controls: this.#game.controls });
    this.#state = change.before;
  }

  reset(): void {
    this.#change = undefined;
    this.#isFresh = !this.#game.isFree && !this.#game.context.match.moves.length;
  }

  updated(): void {
    const game = this.#game;
    const before = this.#isFresh ? new Map() : this.#sightings;
    const hasChanged = game.state !== this.#state;
    const isFollowed = this.#change || this.#isFresh || (game.isFree && this.#state);
    const isResized = game.size !== this.#size;
    const { isDragging, offset } = game.controls.pointer;
    const isAsItWas = game.scene === this.#scene && isDragging === this.#isDragging;
    if (isAsItWas && !hasChanged && !this.#isFresh) return;
    this.#scene = game.scene;
    this.#isDragging = isDragging;
    this.#sightings = sightingsOf(game);
    this.#state = game.state;
    this.#size = game.size;
    const changes = differences(before, this.#sightings, offset);
    const isDropped = changes.some((change) => change.before?.dragged && !change.after.dragged);
    if (hasChanged || isResized) this.#settle();

    if (hasChanged ? isFollowed : isDropped) animateChanges(game, changes, this.#source);
    if (hasChanged && isFollowed) this.#tell(changes);
    if (this.#change?.move && game.isCleared) cascade(game);
    this.#change = undefined;
    this.#isFresh = false;
  }

  /** New cards come from the stock, or from beyond the top. */
  get #source(): Point {
    const { scene, size, isFree } = this.#game;
    const stock = !isFree && scene.piles.find(({ id }) => id === 'stock');
    return stock || { x: (size.width - scene.cardWidth) / 2, y: -2 * scene.cardWidth };
  }

  /** When a turn comes, the card under the cursor is seldom the one that was last read. */
  get #cardToPlay(): string[] {
    const game = this.#game;
    const { cursor, byPointer } = game.controls;
    const pile = game.pileAt(cursor?.pile);
    const placed = pile?.dims && pile.cards[cursor!.position - 1];
    if (byPointer || !placed) return [];
    return [game.text('atCursor', { card: describeCard(game.text, placed.card) })];
  }

  /** Nodes go by place, so one in flight may by now show another card. */
  #settle(): void {
    for (const animation of runningAnimations(this.#game.context)) {
      if ((animation.effect as KeyframeEffect).target?.matches('.card:not(.leaping)'))
        animation.finish();
    }
  }

  #tell(changes: Difference[]): void {
    const game = this.#game;
    const { context, goal } = game;
    const { match } = context;
    const change = this.#change;
    const points = change?.move ? match.scoreIn(change.after) - match.scoreIn(change.before) : 0;
    const moved = changes.filter((one) => changesPile(one) || turns(one)).length;
    const reordered = changes.filter(
      ({ before, after }) => before?.spot.position !== after.spot.position,
    );
    const isStacked = reordered.some(({ after }) => isCovered(after.pile, after.spot.position));
    if (!moved && isStacked) animateShuffle(game, reordered);
    if (Math.abs(points) > 1)
      floatPoints(context, context.root.querySelector('.rail .readout'), points);
    context.sound.play(
      (moved || reordered.length) > MANY_CARDS ? 'cards' : points > 0 ? 'points' : 'card',
    );
    const sentences = this.#isFresh ? [] : narrate(game, changes);
    if (goal !== this.#goal) sentences.push((this.#goal = goal), ...this.#cardToPlay);
    if (sentences.length) context.voice.announce(sentences.join(' '));
  }
}
