import unhomoglyph from 'unhomoglyph';

const UNSEEN = /[\p{Z}\p{P}\p{C}\u0300-\u036f\u2800\p{Default_Ignorable_Code_Point}]/gu;

/** Either case of a letter may be the one that looks Latin, as with the Cyrillic В. */
function latinLookOf(character: string): string {
  const look = unhomoglyph(character);
  return /^\w+$/.test(look) ? look : unhomoglyph(character.toUpperCase());
}

/** Equal for names that differ only in case, accents, spaces, punctuation, or letters that look alike. */
export function foldName(name: string): string {
  const plain = name.normalize('NFKD');
  const latin = (plain.replace(UNSEEN, '') || plain)
    .replace(/[^\0-\x7f]/gu, latinLookOf)
    .toLowerCase();
  // A capital I looks like a small l, and case makes no difference.
  return unhomoglyph(latin).toLowerCase().replaceAll('i', 'l');
}
