import type { Translation } from '../../shell/index.js';
import { translation as shell } from '../../shell/languages/de.js';

/** German, model-translated. */
export const translation: Translation = {
  ...shell,
  'kit.steering': 'Bewege dich mit den Pfeiltasten. Leertaste: wählen.',
  'kit.typing': 'Tippe deine Antwort. Eingabe: spielen. Rücktaste: löschen.',
  'kit.swiping': 'Wische, oder drücke eine Pfeiltaste.',
  'kit.enter': 'Eingabe',
  'kit.backspace': 'Löschen',
  'kit.hint': 'Tipp',
  'kit.noPuzzle': 'Für den {day} gibt es kein Rätsel.',
  'kit.refused': 'Dieser Zug geht jetzt nicht.',
  'kit.wait': 'Du bist noch nicht dran.',
  'kit.failed': 'Im Spiel ist ein Fehler aufgetreten. Dein Fortschritt bleibt erhalten.',
  'kit.nextGame': 'Das gilt ab dem nächsten Spiel.',
  'kit.penalty': 'Strafpunkte',
  'kit.moves': 'Züge',
};
