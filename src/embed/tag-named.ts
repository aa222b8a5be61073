import { TAGS } from '../catalogue.js';
import { plainName } from '../shell/page/placeholders.js';

/** The tag for a name as people write it: `qombi`, `Qombi-Game`, or either in curly quotes. */
export function tagNamed(name: string): string | undefined {
  const word = plainName(name);
  return TAGS.find(
    (tag) =>
      tag === word ||
      tag === `parlour-${word}` ||
      tag.split('-')[0] === word.replace('cards', 'card'),
  );
}
