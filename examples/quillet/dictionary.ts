import { plain } from './rules.js';

const dictionaries = new Map<string, Promise<Set<string>>>();

async function fetchWords(url: string): Promise<Set<string>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answers ${response.status}.`);
  return new Set(plain(await response.text()).split(/[^\p{L}]+/u));
}

/** The words of a text file in UTF-8. After a failure it is asked for again. */
export function wordsAt(url: string): Promise<Set<string>> {
  if (!dictionaries.has(url)) {
    dictionaries.set(url, fetchWords(url));
    dictionaries.get(url)!.catch(() => dictionaries.delete(url));
  }
  return dictionaries.get(url)!;
}
