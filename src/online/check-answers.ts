import { isObject } from '../core/checks.js';
import { isDay } from '../core/calendar.js';

function areTexts(...values: unknown[]): boolean {
  return values.every((value) => typeof value === 'string');
}

function areNumbers(...values: unknown[]): boolean {
  return values.every(Number.isFinite);
}

function isListOf(list: unknown, isItem: (item: Record<string, unknown>) => boolean): boolean {
  return (
    Array.isArray(list) &&
    list.length <= 100 &&
    list.every((item) => isObject(item) && isItem(item))
  );
}

function isFeatOrNone(feat: unknown): boolean {
  return feat === undefined || (isObject(feat) && areTexts(feat.unit) && areNumbers(feat.value));
}

function isRow({ place, name, feat }: Record<string, unknown>): boolean {
  return areNumbers(place) && areTexts(name) && isFeatOrNone(feat);
}

function isPeriod({ from, to, winners }: Record<string, unknown>): boolean {
  return [from, to].every((day) => isDay(`${day}`)) && isListOf(winners, isRow);
}

export function isBoardName({ game, day, series, options }: Record<string, unknown>): boolean {
  return areTexts(game, day, series, options);
}

export function isBoard(board: Record<string, unknown>): boolean {
  const { total, unsolved, top, near, own, spread, period } = board;
  return (
    isBoardName(board) &&
    areNumbers(total, unsolved) &&
    (period === undefined || (isObject(period) && isPeriod(period))) &&
    [top, near].every((rows) => isListOf(rows, isRow)) &&
    isListOf(spread, ({ from, to, count }) => areNumbers(from, to, count)) &&
    (own === undefined ||
      (isObject(own) && areNumbers(own.place, own.betterThan) && isFeatOrNone(own.feat)))
  );
}

export function isMember({
  name = '',
  chosenName = '',
  turn,
  entered,
}: Record<string, unknown>): boolean {
  return (
    areTexts(name, chosenName) &&
    areNumbers(turn) &&
    Array.isArray(entered) &&
    entered.every(isObject)
  );
}
