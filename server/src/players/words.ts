import { Profanity } from '@2toad/profanity';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { foldName } from './fold-name.js';

/** Names and everyday words that the libraries take for obscene. */
const HARMLESS =
  'Analia Analisa Cummings Cummins Eier Fanny Fukuda Fukui Fukumoto Fukuoka Fukushima Fukuyama Gaylord Perro Shital Willy';

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const european = new Profanity({ languages: ['de', 'es', 'fr'], wholeWord: true });
const japanese = new Profanity({ languages: ['ja'], wholeWord: false });
const harmless = HARMLESS.split(' ').map((word) => foldName(word));

/** What the owner has listed, folded. */
export interface OwnWords {
  blocked: string[];
  allowed: string[];
}

/** As in `f_u_n`. */
function withLettersJoined(text: string): string {
  return text.replace(/(?<=(?<!\p{L})\p{L})[\p{P}\s]+(?=\p{L}(?!\p{L}))/gu, '');
}

export function isObscene(name: string, { blocked, allowed }: OwnWords): boolean {
  const isAllowed = (word: string): boolean => [...harmless, ...allowed].includes(foldName(word));
  if (isAllowed(name)) return false;
  const rest = withLettersJoined(
    name.replace(/[\p{L}\p{M}]+/gu, (word) => (isAllowed(word) ? '' : word)),
  );
  return (
    blocked.some((word) => foldName(rest).includes(word)) ||
    // A number would be read as letters, as 455.
    english.hasMatch(rest.replace(/\d{2,}/g, ' ')) ||
    european.exists(rest.replace(/[\d_]/g, ' ')) ||
    japanese.exists(rest.replace(/[\0-\x7f]/g, ' '))
  );
}
