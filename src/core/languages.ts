/** Beside English. Each has a file of its name in every folder `languages/`. */
export const LANGUAGES = ['de', 'es', 'fr', 'ja'];

/** Text with `{name}` placeholders, or one such text for each plural form of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
