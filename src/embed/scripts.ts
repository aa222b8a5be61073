import { CATALOGUE } from '../catalogue.js';

/** The name of the script in `dist/cdn/` that draws an element's game with no further request. */
export function scriptFor(tag: string, element: Element | null): string {
  const option = (name: string): string =>
    String(Reflect.get(element ?? {}, name) ?? element?.getAttribute(name) ?? 'off').toLowerCase();
  const isSet = (name: string): boolean => !/^(false|off|no|0)$/.test(option(name));
  if (tag.startsWith('parlour-')) return tag.replace('parlour-', '');
  if (tag === 'marbles-board')
    return isSet('src') ? 'marbles-src' : isSet('daily') ? 'marbles-daily' : 'marbles';
  if (tag === 'card-table' && /sandbox|none/.test(option('game'))) return 'sandbox';
  const games = CATALOGUE.filter((game) => game.tag === tag);
  const named = games.find(({ name, attributes }) =>
    Object.entries(attributes).every(
      ([key, value]) => option(key).includes(value) || option(key).includes(name),
    ),
  );
  return named?.name ?? (tag === 'lumine-sweeper' ? 'lumine' : games[0].name);
}
