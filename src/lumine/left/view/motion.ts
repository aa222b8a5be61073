import { clamp } from '../../../core/lists.js';
import type { LumineLeftState } from '../../rules/left/types.js';
import { HEIGHT, LIGHT, SWEPT, WIDTH } from '../../rules/left/well.js';
import type { Context, Look } from '../skins/skin.js';
import type { Motion } from './screen.js';

/** In rows and ticks. */
const FALL = { speed: 0.35, gravity: 0.08 };
const SPARK_LIFE = 32;
const SPARKS_PER_BLOCK = 3;
const LABEL_LIFE = 70;
const RING_LIFE = 36;
/** No block falls for longer. */
const FALL_LIFE = 12;

interface Spark {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  colour: number;
  born: number;
}

/** A place in the well, in cells from its lower left corner, and a size in cells. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  born: number;
}

interface Label extends Spot {
  words: string;
}

/** Falling blocks, sparks, rings and rising points. They go by the game's ticks, so a pause holds them. */
export class WellMotion implements Motion {
  readonly #falls = new Map<number, { rows: number; born: number }>();
  #sparks: Spark[] = [];
  #labels: Label[] = [];
  #rings: Spot[] = [];
  #movesUntil = 0;

  /** Lets blocks fall from where they were, and bursts those that have gone, with a `force` from 1. */
  follow(before: LumineLeftState, after: LumineLeftState, force: number): void {
    const born = after.ticks;
    for (const [x, column] of before.well.entries()) {
      const rows = column.flatMap((block, y) =>
        after.erased > before.erased && block & SWEPT ? [] : y,
      );
      if (after.well[x].length > rows.length) rows.push(before.piece.y, before.piece.y + 1);
      for (const [y, from] of rows.entries()) {
        if (from <= y) continue;
        this.#falls.set(y * WIDTH + x, { rows: from - y, born });
        this.#keepMoving(born + FALL_LIFE);
      }
      for (const [y, block] of column.entries())
        if (!rows.includes(y)) this.#burst(x, y, block & LIGHT, born, force);
    }
  }

  /** Lets words rise from a place in the well. */
  label(words: string, spot: Spot): void {
    this.#labels.push({ ...spot, words });
    this.#keepMoving(spot.born + LABEL_LIFE);
  }

  /** Lets a ring of light spread through the well. */
  ring(spot: Spot): void {
    this.#rings.push(spot);
    this.#keepMoving(spot.born + RING_LIFE);
  }

  isMoving(time: number): boolean {
    return time < this.#movesUntil;
  }

  liftOf(x: number, y: number, time: number): number {
    const fall = this.#falls.get(y * WIDTH + x);
    if (!fall) return 0;
    const age = time - fall.born + 1;
    return Math.max(0, fall.rows - age * (FALL.speed + FALL.gravity * age));
  }

  paint(context: Context, look: Look, time: number): void {
    this.#sparks = this.#sparks.filter(({ born }) => time - born < SPARK_LIFE);
    this.#labels = this.#labels.filter(({ born }) => time - born < LABEL_LIFE);
    this.#rings = this.#rings.filter(({ born }) => time - born < RING_LIFE);
    for (const ring of this.#rings) paintRing(context, look, ring, time - ring.born);
    context.save();
    for (const spark of this.#sparks) paintSpark(context, look, spark, time - spark.born);
    for (const label of this.#labels) paintLabel(context, look, label, time - label.born);
    context.restore();
  }

  #keepMoving(until: number): void {
    this.#movesUntil = Math.max(this.#movesUntil, until);
  }

  #burst(x: number, y: number, colour: number, born: number, force: number): void {
    this.#keepMoving(born + SPARK_LIFE);
    for (let spark = 0; spark < SPARKS_PER_BLOCK * force; spark++) {
      const [speedX, speedY] = [(force * (Math.random() - 0.5)) / 9, (force * Math.random()) / 7];
      this.#sparks.push({
        x: x + Math.random(),
        y: y + Math.random(),
        speedX,
        speedY,
        colour,
        born,
      });
    }
  }
}

function paintSpark(context: Context, look: Look, spark: Spark, age: number): void {
  const { cell, left, top } = look;
  const size = Math.ceil(cell * 0.34 * (1 - age / SPARK_LIFE));
  const x = spark.x + spark.speedX * age;
  const y = spark.y + spark.speedY * age - 0.002 * age * age;
  context.fillStyle = look.sparks[spark.colour];
  context.fillRect(Math.round(left + x * cell), Math.round(top + (HEIGHT - y) * cell), size, size);
}

function paintRing(context: Context, look: Look, ring: Spot, age: number): void {
  const { cell, left, top } = look;
  const rest = 1 - Math.max(0, age) / RING_LIFE;
  const radius = ring.size * (1 - rest * rest) * cell;
  context.save();
  context.beginPath();
  context.rect(left, top, WIDTH * cell, HEIGHT * cell);
  context.clip();
  context.globalAlpha = 0.7 * rest;
  context.strokeStyle = look.sparks[LIGHT];
  context.lineWidth = cell * rest * 0.6;
  context.beginPath();
  context.arc(left + ring.x * cell, top + (HEIGHT - ring.y) * cell, radius, 0, 2 * Math.PI);
  context.stroke();
  context.restore();
}

function paintLabel(context: Context, { cell, left, top }: Look, label: Label, age: number): void {
  const size = cell * label.size * Math.min(1, 0.6 + age / 15);
  const y = top + (HEIGHT - label.y - age / 50) * cell;
  context.globalAlpha = Math.min(1, (3 * (LABEL_LIFE - age)) / LABEL_LIFE);
  context.font = `800 ${size}px system-ui, sans-serif`;
  const half = Math.min(WIDTH * cell, context.measureText(label.words).width) / 2;
  const x = left + clamp(label.x * cell, half, WIDTH * cell - half);
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = size / 5;
  context.strokeStyle = '#04060f';
  context.fillStyle = '#fff';
  context.strokeText(label.words, x, y, WIDTH * cell);
  context.fillText(label.words, x, y, WIDTH * cell);
}
