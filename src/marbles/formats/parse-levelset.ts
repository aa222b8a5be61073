import { quote } from '../../core/checks.js';
import { FormatError } from '../../core/format-error.js';
import { decodeText } from '../../core/text.js';
import { MAX_LIMIT, puzzleFaults, SIZES } from '../rules/puzzle-faults.js';
import type { Puzzle } from '../rules/types.js';
import { MAX_LEVELSET_BYTES, TILE_SETS, type Chapter, type Levelset } from './levelset.js';
import { Section } from './sections.js';
import { refuseLevelset, tokensOf, type Token } from './tokens.js';

const COUNT_RANGE = [1, 10] as const;
const LEVEL_KEYS = ['limit', 'moves', 'time', ...Object.keys(SIZES)];

interface Info {
  levels: number;
  chapters: number;
  timed: boolean;
}

/** A set, with the line on which each level's limit stands. */
export interface LocatedLevelset extends Levelset {
  limitLines: number[];
}

interface Grid {
  line: number;
  rows: Token[];
}

function readInfo(section: Section): Info {
  Array.from(section.children());
  const limit = section.text('limit')?.toLowerCase();
  if (limit && limit !== 'moves' && limit !== 'time') {
    refuseLevelset(section.lineOf('limit'), 'The limit in <info> must be "moves" or "time".');
  }
  return {
    levels: section.number('levels', COUNT_RANGE),
    chapters: section.number('chapters', COUNT_RANGE),
    timed: limit === 'time',
  };
}

function fitGrid(level: Section, part: 'map' | 'figure', grid?: Grid): string[] {
  const [widthKey, heightKey] =
    part === 'map' ? (['map_w', 'map_h'] as const) : (['fig_w', 'fig_h'] as const);
  const width = level.number(widthKey, SIZES[widthKey]);
  const height = level.number(heightKey, SIZES[heightKey]);
  if (!grid) refuseLevelset(level.line, `This <level> has no <${part}>.`);
  if (grid.rows.length !== height) {
    refuseLevelset(
      grid.line,
      `The ${part} has ${grid.rows.length} rows, but ${heightKey} is ${height}.`,
    );
  }
  return grid.rows.map(({ entry, line }) => {
    const row = entry.replace(/^\t+/, '').replaceAll('\u00a0', ' ');
    const { length } = row.trimEnd();
    if (length > width)
      refuseLevelset(line, `The row has ${length} tiles, but ${widthKey} is ${width}.`);
    return row.slice(0, width).padEnd(width, part === 'map' ? '.' : ' ');
  });
}

/** In place of a `limit`, the manual's dialect gives each level a `time`, and LMarbles 1.1 its `moves` too. */
function limitKeyOf(level: Section, { timed }: Info): string {
  const keys = ['limit', ...(timed ? ['time', 'moves'] : ['moves', 'time'])];
  return keys.find((key) => level.text(key)) ?? 'limit';
}

function readLevel(section: Section, info: Info, chapter: number): Puzzle {
  const grids: Record<string, Grid> = {};
  for (const child of section.children('figure', 'map')) {
    grids[child.name] = { line: child.line, rows: child.rows() };
  }
  const limitKey = limitKeyOf(section, info);
  const puzzle: Puzzle = {
    map: fitGrid(section, 'map', grids.map),
    figure: fitGrid(section, 'figure', grids.figure),
    limit: section.number(limitKey, [1, MAX_LIMIT]),
    chapter,
    timed: limitKey === 'limit' ? info.timed : limitKey === 'time',
  };
  for (const { reason, part, row } of puzzleFaults(puzzle)) {
    refuseLevelset(part ? grids[part].rows[row!].line : section.line, reason);
  }
  return puzzle;
}

function describeChapter(section: Section): Omit<Chapter, 'levels'> {
  return {
    name: section.text('name') ?? '',
    author: section.text('author') ?? '',
    tileSet: TILE_SETS.find((name) => name === section.text('gfx_set')?.toLowerCase()) ?? 'stone',
    open: /^(1|true|yes)$/i.test(section.text('open') ?? ''),
  };
}

function warn(set: Levelset, line: number, reason: string): void {
  set.warnings.push({ line, message: `Line ${line}: ${reason}` });
}

/** One warning for each key is enough. */
function warnOfUnknownKeys(level: Section, set: Levelset): void {
  for (const key of level.keys
    .filter((name) => !LEVEL_KEYS.includes(name))
    .slice(0, LEVEL_KEYS.length)) {
    const reason = `A level has no key ${quote(key)}, so it is ignored.`;
    if (!set.warnings.some(({ message }) => message.endsWith(reason)))
      warn(set, level.lineOf(key), reason);
  }
}

function readChapter(section: Section, info: Info, set: LocatedLevelset): void {
  const index = set.chapters.length;
  const levels: Puzzle[] = [];
  if (index === COUNT_RANGE[1]) refuseLevelset(section.line, 'A set has at most 10 chapters.');
  try {
    for (const level of section.children('level')) {
      if (levels.length === COUNT_RANGE[1])
        refuseLevelset(level.line, 'A chapter has at most 10 levels.');
      levels.push(readLevel(level, info, index));
      set.limitLines.push(level.lineOf(limitKeyOf(level, info)));
      warnOfUnknownKeys(level, set);
    }
  } finally {
    if (levels.length) set.chapters.push({ ...describeChapter(section), levels });
  }
  if (!levels.length) refuseLevelset(section.line, 'This <chapter> has no <level>.');
  // A chapter may state a length of its own.
  if (levels.length !== Number(section.text('levels') ?? info.levels)) {
    warn(
      set,
      section.line,
      `The chapter has ${levels.length} levels, but <info> says ${info.levels}.`,
    );
  }
}

function readSet(text: string, set: LocatedLevelset): void {
  const tokens = tokensOf(text);
  const first = tokens.next().value;
  if (/^(!doctype|html|head|body|\?xml)/.test(first?.tag ?? '')) {
    refuseLevelset(first!.line, 'This is an HTML page, not a levelset.');
  }
  if (first?.tag !== 'info') refuseLevelset(first?.line ?? 1, 'A levelset starts with <info>.');
  const info = readInfo(new Section(tokens, first));
  for (let token; (token = tokens.next().value);) {
    if (token.tag !== 'chapter') refuseLevelset(token.line, 'Expected <chapter>.');
    readChapter(new Section(tokens, token), info, set);
  }
  const { length } = set.chapters;
  if (length > info.chapters) {
    warn(set, first.line, `The set has ${length} chapters, but <info> says ${info.chapters}.`);
  } else if (length < info.chapters) {
    const reason = `The set breaks off after ${length} of the ${info.chapters} chapters in <info>.`;
    refuseLevelset(text.trimEnd().split('\n').length, reason);
  }
}

export function locateLevels(source: string | Uint8Array | ArrayBuffer): LocatedLevelset {
  if ((typeof source === 'string' ? source.length : source.byteLength) > MAX_LEVELSET_BYTES) {
    refuseLevelset(undefined, 'A levelset may be 1 MB at most.');
  }
  const set: LocatedLevelset = { chapters: [], warnings: [], limitLines: [] };
  try {
    // DOS editors end a file with Ctrl+Z.
    readSet(decodeText(source).split('\x1a')[0], set);
  } catch (error) {
    if (!(error instanceof FormatError) || !set.chapters.length) throw error;
    warn(set, error.line!, error.reason);
  }
  return set;
}

/**
 * Reads a levelset file in either dialect. After a fault it gives the levels before it, with a
 * warning. If there are none, it throws an error with the line and the cause.
 */
export function parseLevelset(source: string | Uint8Array | ArrayBuffer): Levelset {
  const { chapters, warnings } = locateLevels(source);
  return { chapters, warnings };
}
