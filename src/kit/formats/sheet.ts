import papaparse from 'papaparse';
import { FormatError } from '../../core/format-error.js';

const SEPARATORS = [',', ';', '\t', '|'];
const DAY_HEADING = /^(day|date|tag|datum|d[ií]a|fecha|jour|日付|日)$/i;
/** Titles and notes may stand above the headings. */
const ROWS_BEFORE_HEADINGS = 50;

export interface Row {
  /** Each filled cell, by the heading of its column. */
  cells: [heading: string, text: string][];
  line?: number;
}

export function refuseCalendar(reason: string, line?: number): never {
  throw new FormatError('bad-puzzles', reason, line);
}

export function isDayHeading(text: string): boolean {
  return DAY_HEADING.test(text.trim());
}

function isHeadings(cells: string[]): boolean {
  return cells.some(isDayHeading) && cells.filter((cell) => cell.trim()).length > 1;
}

function separatorOf(text: string): string {
  const fits = (delimiter: string): boolean =>
    papaparse
      .parse<string[]>(text, { delimiter, newline: '\n', preview: ROWS_BEFORE_HEADINGS })
      .data.some(isHeadings);
  return (
    SEPARATORS.find(fits) ??
    refuseCalendar('No row has the headings: "day", and what a puzzle needs.')
  );
}

function rowOf(headings: string[], texts: string[], line: number): Row {
  const cells = texts.flatMap((text, column): Row['cells'] =>
    text.trim() ? [[headings[column]?.trim(), text.trim()]] : [],
  );
  if (cells.some(([heading]) => heading === undefined))
    refuseCalendar(
      'It has more cells than there are headings. Is a separator part of a text?',
      line,
    );
  return { cells: cells.filter(([heading]) => heading), line };
}

/** The rows below the headings. A column without a heading is the editor's own. */
export function readSheet(text: string, mostRows: number): Row[] {
  const { data, errors } = papaparse.parse<string[]>(text, {
    delimiter: separatorOf(text),
    newline: '\n',
    preview: mostRows + 1,
  });
  const start = data.findIndex(isHeadings);
  let next = 1;
  return data.flatMap((texts, index) => {
    const line = next;
    next += texts.join('').split('\n').length;
    if (index === errors[0]?.row)
      refuseCalendar('A quotation mark is not closed, or stands in the middle of a cell.', line);
    if (index === mostRows) refuseCalendar(`It has more than ${mostRows} rows.`);
    return index > start ? rowOf(data[start], texts, line) : [];
  });
}
