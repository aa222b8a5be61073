import { ParlourError } from './errors.js';

/** A fault in a file. With a `line`, counted from 1, the message starts with it. */
export class FormatError extends ParlourError {
  constructor(
    code: string,
    readonly reason: string,
    readonly line?: number,
  ) {
    super(code, line ? `Line ${line}: ${reason}` : reason);
  }
}
