// The decoder of GSM 06.10 full rate, in the standard's own 16-bit arithmetic.

export const FRAME_BYTES = 33;
export const FRAME_SAMPLES = 160;

const BLOCK_SAMPLES = 40;
const PULSES = 13;
const LONGEST_LAG = 120;

/** For each of the eight log-area ratios: its bits, its offset, and the inverse of its scale. */
const RATIO_BITS = [6, 6, 5, 5, 4, 4, 3, 3];
const RATIO_OFFSETS = [0, 0, 2048, -2560, 94, -1792, -341, -1144];
const RATIO_SCALES = [13107, 13107, 13107, 13107, 19223, 17476, 31454, 29708];
const LONG_TERM_GAINS = [3277, 11469, 21299, 32767];
const MANTISSAS = [18431, 20479, 22527, 24575, 26623, 28671, 30719, 32767];
const DE_EMPHASIS = 28180;

/** The filter moves from the last frame's ratios to this one's in four stretches. */
const STRETCHES: [start: number, end: number, blend: (last: number, next: number) => number][] = [
  [0, 13, (last, next) => (last >> 2) + (next >> 2) + (last >> 1)],
  [13, 27, (last, next) => (last >> 1) + (next >> 1)],
  [27, 40, (last, next) => (last >> 2) + (next >> 2) + (next >> 1)],
  [40, FRAME_SAMPLES, (_, next) => next],
];

function saturate(value: number): number {
  return value > 32767 ? 32767 : value < -32768 ? -32768 : value;
}

/** The rounded product of two fractions. No factor here makes it overflow. */
function multiply(first: number, second: number): number {
  return (first * second + 16384) >> 15;
}

function reflectionOf(ratio: number): number {
  const size = Math.min(32767, Math.abs(ratio));
  const reflection =
    size < 11059 ? size << 1 : size < 20070 ? size + 11059 : saturate((size >> 2) + 26112);
  return ratio < 0 ? -reflection : reflection;
}

/** Gives the function that turns a 3-bit pulse into a sample, for a block's coded peak. */
function pulseScale(peak: number): (pulse: number) => number {
  let exponent = peak > 15 ? (peak >> 3) - 1 : 0;
  let mantissa = peak - (exponent << 3);
  for (; mantissa < 8; exponent--) mantissa = (mantissa << 1) | 1;
  const shift = 6 - exponent;
  return (pulse) =>
    (multiply(MANTISSAS[mantissa - 8], (2 * pulse - 7) << 12) + ((1 << shift) >> 1)) >> shift;
}

/** Decodes the frames of one stream in order. */
export class GsmDecoder {
  /** The excitation of this frame, after as much of the past as a lag can reach. */
  readonly #excitation = new Int16Array(LONGEST_LAG + FRAME_SAMPLES);
  readonly #lattice = new Int16Array(9);
  #ratios = RATIO_BITS.map(() => 0);
  #lag = BLOCK_SAMPLES;
  #lastSample = 0;

  decode(frame: Uint8Array, samples: Int16Array): void {
    let position = 4;
    const read = (bits: number): number => {
      const pair = (frame[position >> 3] << 8) | (frame[(position >> 3) + 1] ?? 0);
      const value = (pair >> (16 - bits - (position & 7))) & ((1 << bits) - 1);
      position += bits;
      return value;
    };
    const ratios = RATIO_BITS.map((bits, index) => {
      const coded = (read(bits) - (1 << (bits - 1))) << 10;
      return saturate(
        2 * multiply(RATIO_SCALES[index], saturate(coded - 2 * RATIO_OFFSETS[index])),
      );
    });
    this.#excitation.copyWithin(0, FRAME_SAMPLES);
    for (let block = 0; block < FRAME_SAMPLES; block += BLOCK_SAMPLES)
      this.#excite(LONGEST_LAG + block, read);
    for (const [start, end, blend] of STRETCHES) {
      const reflections = ratios.map((ratio, index) =>
        reflectionOf(blend(this.#ratios[index], ratio)),
      );
      for (let at = start; at < end; at++)
        samples[at] = this.#filter(this.#excitation[LONGEST_LAG + at], reflections);
    }
    this.#ratios = ratios;
  }

  #excite(start: number, read: (bits: number) => number): void {
    const excitation = this.#excitation;
    const [lag, gain, grid, scale] = [
      read(7),
      LONG_TERM_GAINS[read(2)],
      read(2),
      pulseScale(read(6)),
    ];
    if (lag >= BLOCK_SAMPLES && lag <= LONGEST_LAG) this.#lag = lag;
    for (let at = start; at < start + BLOCK_SAMPLES; at++)
      excitation[at] = multiply(gain, excitation[at - this.#lag]);
    for (let pulse = 0; pulse < PULSES; pulse++) {
      const at = start + grid + 3 * pulse;
      excitation[at] = saturate(excitation[at] + scale(read(3)));
    }
  }

  #filter(input: number, reflections: number[]): number {
    const lattice = this.#lattice;
    let value = input;
    for (let stage = 7; stage >= 0; stage--) {
      value = saturate(value - multiply(reflections[stage], lattice[stage]));
      lattice[stage + 1] = saturate(lattice[stage] + multiply(reflections[stage], value));
    }
    lattice[0] = value;
    this.#lastSample = saturate(value + multiply(this.#lastSample, DE_EMPHASIS));
    return saturate(2 * this.#lastSample) & ~7;
  }
}
