import { withParameter, type SharedGame } from './link.js';

function encode({ seed, config, game, day, toBeat, helped }: SharedGame): string {
  const mark = helped && toBeat !== undefined ? 'helped' : undefined;
  const given = (part: unknown): boolean => part !== undefined;
  if (day) return [game, day, toBeat, mark].filter(given).join('.');
  const bytes = new TextEncoder().encode(
    JSON.stringify([seed, config, game, toBeat, mark].filter(given)),
  );
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function linkTo(address: string, name: string, game: SharedGame): string {
  return withParameter(address, name, encode(game));
}
