import { css } from 'lit';
import type { Change } from '../../core/match.js';
import type { Effects } from '../../shell/index.js';
import { animate, animateAway, floatPoints, pointsStyles, wantsMotion } from '../../shell/late.js';
import type { QombiMove, QombiState } from '../rules/types.js';
import { labelCards } from './false-trick.js';
import type { LedgerLine, Note, QombiView } from './model.js';
import { narrate } from './narration.js';
import { sounds } from './sounds.js';

const LEDGER_LENGTH = 6;
const DEAL_GAP_MS = 45;

const styles = css`
  .leaving {
    position: absolute;
    inset: 0;
    z-index: 2;
    pointer-events: none;
  }
`;

/** The translation that brings the middle of one node over that of another, also under a scaled ancestor. */
function wayBetween(from: HTMLElement, to: Element): string {
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const scale = start.width / from.offsetWidth || 1;
  const across = end.x + end.width / 2 - start.x - start.width / 2;
  const down = end.y + end.height / 2 - start.y - start.height / 2;
  return `${across / scale}px ${down / scale}px`;
}

/** Deals, collects and shakes cards, and tells what a move did. */
export class QombiEffects implements Effects<QombiState, QombiMove> {
  readonly sounds = sounds;
  readonly styles = [pointsStyles, styles];
  /** How the latest changes of the score came about, newest first. */
  ledger: LedgerLine[] = [];
  /** The labels on the cards of a false trick, until the next move. */
  notes = new Map<number, Note>();
  readonly #game: QombiView;
  #afterRender: (() => void)[] = [];

  constructor(game: QombiView) {
    this.#game = game;
  }

  changed(change: Change<QombiState, QombiMove>): void {
    const { before, after, move } = change;
    const game = this.#game;
    const story = narrate(game, change);
    const points = after.score - before.score;
    if (move?.type !== 'tick') this.notes = new Map();
    if (story) {
      game.context.voice.say(story.status);
      if (story.spoken) game.context.voice.announce(story.spoken);
      if (story.ledger) this.ledger = [story.ledger, ...this.ledger].slice(0, LEDGER_LENGTH);
      game.context.sound.play(story.sound);
    }
    if (points)
      this.#afterRender.push(() => floatPoints(game.context, this.#find('.score'), points));
    if (move?.type === 'tick' && !move.count) this.reset();
    if (move?.type === 'take' && points < 0) this.#refuse(move.places);
    else if (move?.type === 'take' || move?.type === 'exchange')
      this.#collect(move.places, points > 0);
    this.#deal((place) => after.table[place] !== before.table[place]);
  }

  reset(): void {
    this.ledger = [];
    this.notes = new Map();
    this.#afterRender = [];
    if (!this.#game.context.isReplaying) this.#deal(() => true);
  }

  updated(): void {
    for (const work of this.#afterRender.splice(0)) work();
  }

  #find(selector: string): HTMLElement | null {
    return this.#game.context.root.querySelector(selector);
  }

  get #places(): HTMLElement[] {
    return [...this.#game.context.root.querySelectorAll<HTMLElement>('.place')];
  }

  #deal(isNew: (place: number) => boolean): void {
    this.#afterRender.push(() => {
      const { context, state } = this.#game;
      const dealt = this.#places.filter((_, place) => isNew(place) && state.table[place] !== null);
      dealt.forEach((place, order) => {
        const start = {
          translate: wayBetween(place, this.#find('.deck')!),
          rotate: 'x 90deg',
          opacity: 0,
        };
        animate(
          context,
          place.querySelector('.face:not(.leaving), .back'),
          [start, { opacity: 1, offset: 0.2 }, {}],
          {
            duration: 340,
            delay: order * DEAL_GAP_MS,
            easing: 'ease-out',
            fill: 'backwards',
          },
        );
      });
    });
  }

  /** The cards are gone from the state at once; copies of them fly off. */
  #collect(places: number[], toScore: boolean): void {
    if (!wantsMotion(this.#game.context)) return;
    places.forEach((index, order) => {
      const place = this.#places[index];
      const copy = place?.querySelector('.face')?.cloneNode(true) as SVGElement | undefined;
      if (!copy) return;
      copy.classList.add('leaving');
      this.#afterRender.push(() => {
        place.append(copy);
        const end = toScore ? wayBetween(place, this.#find('.score')!) : '0 60%';
        animateAway(
          this.#game.context,
          copy,
          [
            { scale: 1.08, offset: 0.2 },
            { translate: end, scale: 0.3, opacity: 0 },
          ],
          {
            duration: 480 + order * 70,
            easing: 'ease-in',
          },
        );
      });
    });
  }

  #refuse(places: number[]): void {
    this.notes = labelCards(this.#game, places);
    for (const place of places) {
      animate(
        this.#game.context,
        this.#places[place],
        { translate: ['0', '-7px', '7px', '-4px', '0'] },
        300,
      );
    }
  }
}
