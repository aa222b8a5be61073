import { pageWide, type Message } from '../page-wide.js';
import { registerMessages } from './translation.js';

/** Messages by `table.key`. */
export type Translation = Record<string, Message>;

export type Language = 'de' | 'es' | 'fr' | 'ja';

/** A game's translations. Each holds the shell's messages too, so that a language is one file. */
export type Translations = Record<Language, () => Promise<{ translation: Translation }>>;

/** Loads the translation for a language tag, if there is one. */
export async function loadLanguage(translations: Translations, tag: string): Promise<void> {
  const language = tag.split('-')[0];
  if (!Object.hasOwn(translations, language)) return;
  const { translation } = await translations[language as Language]();
  addTranslation(language, translation);
}

/** What the host has registered comes first, whenever it did so. */
export function addTranslation(language: string, translation: Translation): void {
  registerMessages(language, { ...translation, ...pageWide.messages[language.toLowerCase()] });
}
