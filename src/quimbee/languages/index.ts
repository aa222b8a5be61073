import { languageLoader } from '../../shell/languages/load.js';

export const loadLanguage = languageLoader({
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
});
