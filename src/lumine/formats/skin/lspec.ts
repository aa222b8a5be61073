import { quote } from '../../../core/checks.js';
import { FormatError } from '../../../core/format-error.js';
import { range } from '../../../core/lists.js';
import { decodeText } from '../../../core/text.js';
import { DEFAULT_BPM } from '../../rules/left/pace.js';
import { FASTEST_BPM, SLOWEST_BPM } from '../../rules/limits.js';
import { MAX_LSPEC_BYTES } from '../limits.js';
import type { Bytes } from '../reader.js';

export const FILE_KEYS = ['BG', 'InnerBG', 'PF', 'Music'] as const;

const PITCH = { least: 64.04, most: 8192, isWhole: false };
const PASSES = { least: 1, most: 9999, isWhole: true };

export const NUMBER_RANGES = {
  MusicBPM: { least: SLOWEST_BPM, most: FASTEST_BPM, isWhole: false },
  MusicLoopStart: PASSES,
  MusicLoopLen: PASSES,
  MoveFreq: PITCH,
  RotateFreq: PITCH,
  BlawkFreq: PITCH,
};

export type FileKey = (typeof FILE_KEYS)[number];
export type NumberKey = keyof typeof NUMBER_RANGES;
export type LspecKey = FileKey | NumberKey;

/** Paths have forward slashes and no quotes. */
export type LspecValues = Partial<Record<FileKey, string> & Record<NumberKey, number>> & {
  MusicBPM: number;
};

export interface Problem {
  line?: number;
  /** Without the line. */
  reason: string;
}

export interface Lspec extends LspecValues {
  BG: string;
  PF: string;
  /** The line of each key, from 1. */
  lines: Partial<Record<LspecKey, number>>;
  warnings: { line?: number; message: string }[];
}

export interface LspecReading {
  values: LspecValues;
  lines: Lspec['lines'];
  errors: Problem[];
  warnings: Problem[];
}

const KEYS = [...FILE_KEYS, ...Object.keys(NUMBER_RANGES)] as LspecKey[];
const NO_SETTING = /^([#;]|\/\/|\[.*\]$|$)/;
/** A value, and the sign of a comment after it. Within a file's name, as in `track #1.mp3`, that sign is none. */
const COMMENTED = [
  /^(["'“”„‘’].*?["'“”‘’])\s*(?:[#;]|\/\/)/,
  /^(.*?\.(?:bmp|pcx|tga|png|gsm|wav|mp3|ogg|flac|m4a|aac|opus|webm|aiff?|caf|mp4))\s*(?:[#;]|\/\/)/i,
  /^()(?:[#;]|\/\/)(?:\s|$)/,
  /^(?!.*\.[a-z]\w{1,4}$|["'“„‘])(.*?)\s(?:[#;]|\/\/)\s/i,
];
const END_OF_DOS_TEXT = '\x1a';

export function describeProblem({ line, reason }: Problem): string {
  return line ? `Line ${line}: ${reason}` : reason;
}

function editDistance(first: string, second: string): number {
  let row = range(second.length + 1);
  for (const letter of first) {
    const next = [row[0] + 1];
    for (const [at, other] of [...second].entries()) {
      next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(letter !== other)));
    }
    row = next;
  }
  return row[second.length];
}

function nearestKey(word: string): LspecKey {
  const distanceTo = (key: string): number =>
    editDistance(word.slice(0, 40).toLowerCase(), key.toLowerCase()) /
    Math.max(word.length, key.length);
  return KEYS.reduce((best, key) => (distanceTo(key) < distanceTo(best) ? key : best));
}

function withoutComment(text: string): string {
  return (COMMENTED.map((form) => form.exec(text)).find(Boolean)?.[1] ?? text).trim();
}

function unquote(text: string): string {
  return (/^["'“”„‘’](.*)["'“”‘’]$/.exec(text)?.[1] ?? text).trim();
}

function readNumber(reading: LspecReading, key: NumberKey, text: string, line: number): void {
  const { least, most, isWhole } = NUMBER_RANGES[key];
  const digits = /^\+?(\d+([.,]\d*)?)\s*(([#;]|\/\/).*)?$/.exec(text)?.[1];
  const value = Number(digits?.replace(',', '.'));
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) {
    reading.values[key] = value;
    return;
  }
  const advice =
    key === 'MusicLoopStart' && value === 0 ? ' Leave it out to loop from the start.' : '';
  const expected = `a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`;
  reading.errors.push({ line, reason: `${key} must be ${expected}, not ${quote(text)}.${advice}` });
}

function readLine(reading: LspecReading, content: string, line: number): void {
  const warn = (reason: string): void => void reading.warnings.push({ line, reason });
  const equals = content.indexOf('=');
  if (equals < 0) return warn(`${quote(content)} is ignored. A line reads Key=value.`);
  const word = content.slice(0, equals).trim();
  const text = unquote(withoutComment(content.slice(equals + 1).trim()));
  const key = KEYS.find((known) => known.toLowerCase() === word.toLowerCase());
  if (!key) return warn(`The key ${quote(word)} is unknown. Did you mean ${nearestKey(word)}?`);
  if (reading.lines[key])
    warn(`${key} is also in line ${reading.lines[key]}. The later value counts.`);
  reading.lines[key] = line;
  if (!text) return;
  if (key in NUMBER_RANGES) readNumber(reading, key as NumberKey, text, line);
  else reading.values[key as FileKey] = text.replace(/\\+/g, '/');
}

/** Reads all that can be read, and lists every fault. */
export function readLspec(source: string | Bytes): LspecReading {
  const reading: LspecReading = {
    values: { MusicBPM: DEFAULT_BPM },
    lines: {},
    errors: [],
    warnings: [],
  };
  if ((typeof source === 'string' ? source.length : source.byteLength) > MAX_LSPEC_BYTES) {
    return {
      ...reading,
      errors: [{ reason: `The .Lspec file is larger than ${MAX_LSPEC_BYTES / 1000} kB.` }],
    };
  }
  const lines = decodeText(source).split(END_OF_DOS_TEXT)[0].trimEnd().split('\n');
  for (const [index, line] of lines.entries()) {
    if (!NO_SETTING.test(line.trim())) readLine(reading, line.trim(), index + 1);
  }
  for (const key of ['BG', 'PF'] as const) {
    if (reading.values[key]) continue;
    const reason = reading.lines[key]
      ? `${key} names no picture.`
      : `The file ends without ${key}, which every skin needs.`;
    reading.errors.push({ line: reading.lines[key] ?? lines.length, reason });
  }
  return reading;
}

/** Reads a skin's `.Lspec` file. Throws a `FormatError` with the line of the first error. */
export function parseLspec(source: string | Bytes): Lspec {
  const { values, lines, errors, warnings } = readLspec(source);
  if (errors.length) throw new FormatError('bad-skin', errors[0].reason, errors[0].line);
  const described = warnings.map((warning) => ({
    line: warning.line,
    message: describeProblem(warning),
  }));
  return { ...values, lines, warnings: described } as Lspec;
}

export function writeLspec(values: Partial<Record<LspecKey, string | number>>): string {
  return KEYS.flatMap((key) =>
    (values[key] ?? '') === '' ? [] : `${key}=${values[key]}\r\n`,
  ).join('');
}
