import { FormatError } from '../../core/format-error.js';
import { MAX_FILE_BYTES, MEGABYTE } from './limits.js';

export type Bytes = Uint8Array | ArrayBuffer;

export function hasSignature(bytes: Uint8Array, signature: string, at = 0): boolean {
  return [...signature].every((sign, index) => bytes[at + index] === sign.charCodeAt(0));
}

/** Reads a binary file. Whatever lies outside it, or is wrong with it, is a `FormatError`. */
export class Reader {
  readonly bytes: Uint8Array;
  readonly #code: string;
  readonly #format: string;

  constructor(source: Bytes, code: string, format: string) {
    this.bytes = source instanceof Uint8Array ? source : new Uint8Array(source);
    this.#code = code;
    this.#format = format;
    if (this.bytes.length > MAX_FILE_BYTES)
      this.fail(`is larger than ${MAX_FILE_BYTES / MEGABYTE} MB`);
  }

  /** The fault completes "The BMP file …". */
  fail(fault: string): never {
    throw new FormatError(this.#code, `The ${this.#format} file ${fault}.`);
  }

  slice(at: number, length: number): Uint8Array {
    if (at < 0 || length < 0 || at + length > this.bytes.length) this.fail('is cut short');
    return this.bytes.subarray(at, at + length);
  }

  byte(at: number): number {
    return this.bytes[at] ?? this.fail('is cut short');
  }

  /** An unsigned number of `size` bytes, the lowest first. */
  little(at: number, size: number): number {
    let value = 0;
    for (let index = size - 1; index >= 0; index--) value = value * 256 + this.byte(at + index);
    return value;
  }

  big(at: number, size: number): number {
    return this.slice(at, size).reduce((value, byte) => value * 256 + byte, 0);
  }
}
