import type { SharedGame } from './link.js';

function encode({ seed, config }: SharedGame): string {
  const bytes = new TextEncoder().encode(JSON.stringify([seed, config]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** The query is edited as text: `URLSearchParams` would spell the host's own parameters anew. */
export function linkTo(address: string, name: string, game: SharedGame): string {
  const url = new URL(address);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && pair.split('=')[0] !== name);
  url.search = [...others, `${name}=${encode(game)}`].join('&');
  return url.href;
}
