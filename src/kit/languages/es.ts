import type { Translation } from '../../shell/index.js';
import { translation as shell } from '../../shell/languages/es.js';

/** Spanish, model-translated. */
export const translation: Translation = {
  ...shell,
  'kit.steering': 'Muévete con las flechas. Espacio: elegir.',
  'kit.typing': 'Escribe tu respuesta. Intro: jugarla. Retroceso: borrar.',
  'kit.swiping': 'Desliza o pulsa una flecha.',
  'kit.enter': 'Intro',
  'kit.backspace': 'Borrar',
  'kit.hint': 'Pista',
  'kit.noPuzzle': 'No hay pasatiempo para el {day}.',
  'kit.refused': 'Esa jugada no es posible ahora.',
  'kit.wait': 'Aún no es tu turno.',
  'kit.failed': 'El juego ha tenido un error. Tu progreso se conserva.',
  'kit.nextGame': 'Se aplica desde la próxima partida.',
  'kit.penalty': 'Penalización',
  'kit.moves': 'Jugadas',
};
