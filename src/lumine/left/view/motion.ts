import type { LumineLeftState } from '../../rules/left/types.js';
import { HEIGHT, LIGHT, SWEPT, WIDTH } from '../../rules/left/well.js';
import type { Context, Look } from '../skins/skin.js';
import type { Motion } from './screen.js';

/** In rows and ticks. */
const FALL = { speed: 0.35, gravity: 0.08 };
const SPARK_LIFE = 32;
const SPARKS_PER_BLOCK = 3;
const LABEL_LIFE = 70;

interface Spark {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  colour: number;
  born: number;
}

interface Label {
  words: string;
  x: number;
  y: number;
  born: number;
}

/** Falling blocks, sparks and rising points. They go by the game's ticks, so a pause holds them. */
export class WellMotion implements Motion {
  readonly #falls = new Map<number, { rows: number; born: number }>();
  #sparks: Spark[] = [];
  #labels: Label[] = [];

  /** Lets blocks fall from where they were, and bursts those that have gone. */
  follow(before: LumineLeftState, after: LumineLeftState): void {
    const born = after.ticks;
    for (const [x, column] of before.well.entries()) {
      const rows = column.flatMap((block, y) =>
        after.erased > before.erased && block & SWEPT ? [] : y,
      );
      if (after.well[x].length > rows.length) rows.push(before.piece.y, before.piece.y + 1);
      for (const [y, from] of rows.entries()) {
        if (from > y) this.#falls.set(y * WIDTH + x, { rows: from - y, born });
      }
      for (const [y, block] of column.entries())
        if (!rows.includes(y)) this.#burst(x, y, block & LIGHT, born);
    }
  }

  /** Lets words rise from a place in the well. */
  label(words: string, x: number, y: number, born: number): void {
    this.#labels.push({ words, x, y, born });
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
    context.save();
    for (const spark of this.#sparks) paintSpark(context, look, spark, time - spark.born);
    for (const label of this.#labels) paintLabel(context, look, label, time - label.born);
    context.restore();
  }

  #burst(x: number, y: number, colour: number, born: number): void {
    for (let spark = 0; spark < SPARKS_PER_BLOCK; spark++) {
      const [speedX, speedY] = [(Math.random() - 0.5) / 9, Math.random() / 7];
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

function paintLabel(context: Context, { cell, left, top }: Look, label: Label, age: number): void {
  const x = left + label.x * cell;
  const y = top + (HEIGHT - label.y - age / 50) * cell;
  context.globalAlpha = Math.min(1, (3 * (LABEL_LIFE - age)) / LABEL_LIFE);
  context.font = `800 ${cell}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = cell / 5;
  context.strokeStyle = '#04060f';
  context.fillStyle = '#fff';
  context.strokeText(label.words, x, y, WIDTH * cell);
  context.fillText(label.words, x, y, WIDTH * cell);
}
