import type { ParseArgsConfig } from 'node:util';

/** A call that makes no sense, as opposed to a bad file. */
export class UsageError extends Error {}

export type Flags = Record<string, string | boolean | undefined>;

export interface Report {
  /** What `--json` prints. */
  json: unknown;
  text: string;
  /** Whether the file has faults. */
  failed?: boolean;
}

export interface Command {
  /** The words that name it, such as `levels check`. */
  name: string;
  /** The names of its arguments, all required. */
  operands: string[];
  /** Its flags as the help shows them. */
  usage?: string;
  summary: string;
  flags?: ParseArgsConfig['options'];
  run(operands: string[], flags: Flags): Promise<Report>;
}
