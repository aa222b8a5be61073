import type { OptionType } from '../shell/index.js';

/** Whoever writes the attribute may not be allowed script, so `javascript:` is refused. */
export const hrefOption: OptionType<string | undefined> = {
  fallback: undefined,
  expected: 'a web address such as /games/{game}/',
  read(text) {
    try {
      return text && /^https?:$/.test(new URL(text, 'https://host').protocol) ? text : undefined;
    } catch {
      return undefined;
    }
  },
};

/** The address of the host's own page for a game. `day` is given for a past day's. */
export function addressOf(pattern: string, game: string, day: string | undefined): string {
  const address = pattern.replaceAll('{game}', game);
  if (!day) return address;
  return address.replace(/^[^#]*/, (path) => `${path}${path.includes('?') ? '&' : '?'}day=${day}`);
}
