import type { Translations } from '../shell/index.js';

export const translations: Translations = (language) => import(`./languages/${language}.ts`);
