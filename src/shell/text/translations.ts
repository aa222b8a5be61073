import { LANGUAGES } from '../../core/languages.js';
import { pageWide, type Message } from '../page/page-wide.js';
import { registerMessages } from './translation.js';

/** Messages by `table.key`. */
export type Translation = Record<string, Message>;

/** Loads a game's translation. It holds the shell's messages too, so that one request brings all. */
export type Translations = (language: string) => Promise<{ translation: Translation }>;

/** Loads the translation for a language tag, if there is one. */
export async function loadLanguage(translations: Translations, tag: string): Promise<void> {
  const language = tag.split('-')[0];
  if (!LANGUAGES.includes(language)) return;
  const { translation } = await translations(language);
  addTranslation(language, translation);
}

/** What the host has registered comes first, whenever it did so. With a `table`, the keys are that table's. */
export function addTranslation(language: string, translation: Translation, table?: string): void {
  const messages = Object.entries(translation).map(([key, text]) => [
    table ? `${table}.${key}` : key,
    text,
  ]);
  registerMessages(language, {
    ...Object.fromEntries(messages),
    ...pageWide.messages[language.toLowerCase()],
  });
}
