import { isObject } from '../core/checks.js';
import { ParlourError, refuseMove } from '../core/errors.js';
import type { Refusal } from '../core/protocol/rooms.js';

/** The server has understood, and says no. Asking again would not help. */
export class ServerRefusal extends ParlourError {
  readonly reason: string;

  constructor({ code, message }: Refusal) {
    super('server-refused', message);
    this.reason = code;
  }
}

/** The server has said when to ask again. */
export class ServerBusy extends ParlourError {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super('server-unavailable', message);
  }
}

/** Something answers at that address, but it is no Parlour server. */
export class WrongServer extends ParlourError {
  constructor(message: string) {
    super('server-unavailable', message);
  }
}

export function waitOf(error: unknown): number {
  return error instanceof ServerBusy ? error.waitMs : 0;
}

export function isRefusal(value: unknown): value is Refusal {
  return isObject(value) && typeof value.code === 'string' && typeof value.message === 'string';
}

/** The word by which the server has refused, if that is what has happened. */
export function reasonOf(error: unknown): string | undefined {
  return (error as Partial<ServerRefusal> | undefined)?.reason;
}

/** For a script, a move that the server refuses is one that the rules do. */
export function asIllegalMove(error: ServerRefusal): never {
  if (/^(illegal-move|out-of-turn|handed-over)$/.test(reasonOf(error) ?? ''))
    refuseMove(error.message);
  throw error;
}
