export const LONGEST_NAME = 24;

/** One character can carry any number of combining marks. */
const MOST_UNITS = 200;

/** Control characters, halves of a pair, and the marks that would turn the text around a name. */
const UNWANTED = /[\p{Cc}\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** The last three are symbols that draw nothing. */
const SEEN = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\p{Co}\u2800\ufffc\u{1d159}]/u;

const segmenter = new Intl.Segmenter();

function charactersOf(text: string): string[] {
  return [...segmenter.segment(text)].map(({ segment }) => segment);
}

/** Empty if nothing of it can be seen. */
export function tidyName(text: string): string {
  const name = text
    .replace(/\s/g, ' ')
    .replace(UNWANTED, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
  return SEEN.test(name) ? name : '';
}

export function isNameTooLong(name: string): boolean {
  if (name.length <= LONGEST_NAME) return false;
  return name.length > MOST_UNITS || charactersOf(name).length > LONGEST_NAME;
}

/** For a name that the site has given, and that the player therefore cannot mend. */
export function cutName(text: string, length = LONGEST_NAME): string {
  return tidyName(charactersOf(tidyName(text).slice(0, MOST_UNITS)).slice(0, length).join(''));
}
