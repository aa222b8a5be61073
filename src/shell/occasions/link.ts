import { isObject } from '../../core/checks.js';

const MAX_PARAMETER_LENGTH = 4000;

/** What a link says about a game. */
export interface SharedGame {
  seed: string;
  config: Record<string, unknown>;
}

/** Undefined for a value that is damaged or too long. */
export function decodeSharedGame(value: string): SharedGame | undefined {
  if (value.length > MAX_PARAMETER_LENGTH) return undefined;
  try {
    const binary = atob(value.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const [seed, config]: unknown[] = JSON.parse(new TextDecoder().decode(bytes));
    return typeof seed === 'string' && isObject(config) ? { seed, config } : undefined;
  } catch {
    return undefined;
  }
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
