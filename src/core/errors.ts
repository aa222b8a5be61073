/** What `game-error` can report. */
export type ErrorCode =
  | 'bad-attribute'
  | 'bad-config'
  | 'bad-data'
  | 'bad-file'
  | 'bad-game'
  | 'bad-levelset'
  | 'bad-link'
  | 'bad-puzzles'
  | 'bad-record'
  | 'bad-skin'
  | 'download-failed'
  | 'illegal-move'
  | 'levelset-warning'
  | 'load-failed'
  | 'no-puzzle'
  | 'server-refused'
  | 'server-unavailable'
  | 'storage-damaged'
  | 'storage-failed'
  | 'storage-unavailable';

/** An error whose message names the cause. Its `code` is the one that `game-error` reports. */
export class ParlourError extends Error {
  override name = 'ParlourError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function refuseMove(reason: string): never {
  throw new ParlourError('illegal-move', reason);
}

export function refuseConfig(reason: string): never {
  throw new ParlourError('bad-config', reason);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** The code of one of our own errors, and otherwise `fallback`. */
export function codeOfError(error: unknown, fallback: ErrorCode): ErrorCode {
  return error instanceof ParlourError ? (error.code as ErrorCode) : fallback;
}
