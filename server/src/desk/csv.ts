import papaparse from 'papaparse';
import type { DeskRow, Figures, FiguresReport } from 'parlour-elements/referee';

const BYTE_ORDER_MARK = '\ufeff';
/** A formula also after a space, or in full width. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** What a spreadsheet would turn into a number, a date or a truth, and so show otherwise. */
const CHANGED =
  /^(?![1-9]\d{0,10}$)([\s\d.,:/%$€£()eE-]*\d[\s\d.,:/%$€£()eE-]*|true|false|[a-z]{3,9}[ -]\d+|\d+[ -][a-z]{3,9})$/i;

type Cell = string | number | undefined;

/** A spreadsheet takes what follows an apostrophe for text. */
function asText(text = ''): string {
  return FORMULA.test(text) || CHANGED.test(text) ? `'${text}` : text;
}

/** With the mark, by which Excel knows UTF-8. Every text is quoted, so a semicolon splits none. */
function csvOf(fields: string[], data: Cell[][]): string {
  const quotes = (cell: Cell): boolean => typeof cell === 'string';
  return `${BYTE_ORDER_MARK}${papaparse.unparse([fields, ...data], { quotes })}\r\n`;
}

export function standingsCsv(rows: DeskRow[]): string {
  return csvOf(
    ['place', 'name', 'id on the site', 'site', 'signed in', 'result', 'unit', 'lost', 'seconds'],
    rows
      .filter(({ place }) => place)
      .map(({ place, name, siteId, site, isGuest, feat, isLost, elapsed }) => [
        ...[place, asText(name), asText(siteId), asText(site), isGuest ? 'no' : 'yes'],
        ...[
          feat?.value,
          feat?.unit.replace(/:.*/, ' is better'),
          isLost ? 'yes' : 'no',
          elapsed && elapsed / 1000,
        ],
      ]),
  );
}

export function figuresCsv(game: string, { days }: FiguresReport): string {
  const percent = (share?: number): Cell => share && Math.round(share * 1000) / 10;
  const cells = (figures: Figures): Cell[] => [
    ...[figures.starts, figures.finishes, percent(figures.finishedShare), figures.medianSeconds],
    ...[figures.players, percent(figures.backInDay), percent(figures.backInWeek)],
  ];
  return csvOf(
    [
      ...['day', 'game', 'starts', 'finishes', 'finished %', 'median seconds'],
      ...['players', 'back within a day %', 'back within a week %'],
    ],
    days.map((figures) => [figures.day, asText(game || 'all'), ...cells(figures)]),
  );
}
