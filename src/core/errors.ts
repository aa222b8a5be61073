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
