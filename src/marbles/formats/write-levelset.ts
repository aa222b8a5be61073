import type { Puzzle } from '../rules/types.js';
import type { Chapter } from './levelset.js';

/** The format has no way to quote a semicolon or a line break. */
export function entryText(text: string): string {
  return text
    .replaceAll(';', ',')
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
}

function section(name: string, lines: string[]): string[] {
  return [`<${name}>`, ...lines, `</${name}>`];
}

function levelLines({ map, figure, limit, timed }: Puzzle, isSetTimed: boolean): string[] {
  const entries = (rows: string[]): string[] => rows.map((row) => `${row};`);
  return section('level', [
    `${timed && !isSetTimed ? 'time' : 'limit'} = ${limit};`,
    `map_w = ${map[0].length}; map_h = ${map.length};`,
    `fig_w = ${figure[0].length}; fig_h = ${figure.length};`,
    ...section('figure', entries(figure)),
    ...section('map', entries(map)),
  ]);
}

function chapterLines(chapter: Chapter, usualLength: number, isSetTimed: boolean): string[] {
  const { name, author, tileSet, open, levels } = chapter;
  return section('chapter', [
    `name = ${entryText(name)};`,
    `author = ${entryText(author)};`,
    `gfx_set = ${tileSet};`,
    `open = ${+open};`,
    ...(levels.length === usualLength ? [] : [`levels = ${levels.length};`]),
    ...levels.flatMap((level) => ['', ...levelLines(level, isSetTimed)]),
  ]);
}

/** The text of a levelset file, with its keys in the order in which LMarbles reads them. */
export function writeLevelset({ chapters }: { chapters: Chapter[] }): string {
  const longest = Math.max(...chapters.map(({ levels }) => levels.length));
  const isTimed = chapters.every(({ levels }) => levels.every(({ timed }) => timed));
  return [
    ...section('info', [
      `levels = ${longest};`,
      `chapters = ${chapters.length};`,
      `limit = ${isTimed ? 'time' : 'moves'};`,
    ]),
    ...chapters.flatMap((chapter) => ['', ...chapterLines(chapter, longest, isTimed)]),
    '',
  ].join('\n');
}
