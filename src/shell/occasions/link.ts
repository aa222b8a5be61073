import { isDay } from '../../core/calendar.js';
import { isObject } from '../../core/checks.js';

const MAX_PARAMETER_LENGTH = 4000;

/** A daily game's link, as `qombi.2027-01-05.239`, and with `.helped` after a result that was. */
const SHORT_FORM = /^([\w-]+)\.(\d{4}-\d\d-\d\d)(?:\.(-?\d{1,9}(?:\.\d+)?))?(\.helped)?$/;

/** A room's link, as `room.hearts-` and sixteen characters. Of one that is cut short, the server tells. */
const ROOM_FORM = /^room\.(([\w-]+)-\w*)$/;

/** What a link says about a game. */
export interface SharedGame {
  seed: string;
  config: Record<string, unknown>;
  /** The name of its rules. Links of the first format lack it. */
  game?: string;
  /** Set for a daily game, whose seed and config are then left to the page. */
  day?: string;
  /** The value of the sender's feat. */
  toBeat?: number;
  helped?: true;
  room?: string;
}

function decodeLongForm(value: string): SharedGame | undefined {
  const binary = atob(value.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const [seed, config, game, toBeat, helped]: unknown[] = JSON.parse(
    new TextDecoder().decode(bytes),
  );
  if (typeof seed !== 'string' || !isObject(config)) return undefined;
  return {
    seed,
    config,
    ...(typeof game === 'string' && { game }),
    ...(Number.isFinite(toBeat) && { toBeat: toBeat as number }),
    ...(helped === 'helped' && { helped: true }),
  };
}

/** Undefined for a value that is damaged or too long. */
export function decodeSharedGame(written: string): SharedGame | undefined {
  if (written.length > MAX_PARAMETER_LENGTH) return undefined;
  // The punctuation after a link in a message often becomes part of it.
  const value = written.replace(/[^\w-]{1,9}$/, '');
  const [, game, day, toBeat, helped] = SHORT_FORM.exec(value) ?? [];
  if (day && isDay(day)) {
    return {
      seed: '',
      config: {},
      game,
      day,
      toBeat: toBeat ? Number(toBeat) : undefined,
      ...(helped && { helped: true }),
    };
  }
  const [, room, roomsGame] = ROOM_FORM.exec(value) ?? [];
  if (room) return { seed: '', config: {}, game: roomsGame, room };
  try {
    return decodeLongForm(value);
  } catch {
    return undefined;
  }
}

/** The query is edited as text: `URLSearchParams` would spell the host's own parameters anew. */
export function withParameter(address: string, name: string, value?: string): string {
  const url = new URL(address);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && pair.split('=')[0] !== name);
  url.search = [...others, ...(value ? [`${name}=${value}`] : [])].join('&');
  return url.href;
}

/** Games of one kind on a page are told apart by their place among them. */
export function parameterName(element: Element, tag: string): string {
  const root = element.getRootNode() as ParentNode;
  const index = [...root.querySelectorAll(element.localName)].indexOf(element);
  return index > 0 ? `parlour-${tag}-${index + 1}` : `parlour-${tag}`;
}

export function linkValueFor(element: Element, tag: string): string | null {
  return new URLSearchParams(location.search).get(parameterName(element, tag));
}

/** The present entry's state, for another address. Some routers keep the address there too, and would go back to that. */
export function stateFor(address: string): unknown {
  const pathOf = (url: string): string => url.slice(location.origin.length);
  const [from, to] = [pathOf(location.href), pathOf(address)];
  const follow = ([key, value]: [string, unknown]): unknown[] => {
    const isCopy = typeof value === 'string' && value[0] === '/' && from.endsWith(value);
    return [key, isCopy ? to.slice(from.length - value.length) : value];
  };
  const { state } = history;
  return state?.constructor === Object
    ? Object.fromEntries(Object.entries(state).map(follow))
    : state;
}

export function replaceAddress(address: string): void {
  history.replaceState(stateFor(address), '', address);
}

/** Takes the element's link out of the page's address. */
export function dropLink(element: Element, tag: string): void {
  if (linkValueFor(element, tag) !== null)
    replaceAddress(withParameter(location.href, parameterName(element, tag)));
}
