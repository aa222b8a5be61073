import type { Translations } from '../../shell/index.js';

export const translations: Translations = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
