import type { Translation } from '../../shell/index.js';
import { translation as shell } from '../../shell/languages/fr.js';

/** French, model-translated. */
export const translation: Translation = {
  ...shell,
  'kit.steering': 'Déplacez-vous avec les flèches. Espace : choisir.',
  'kit.typing': 'Écrivez votre réponse. Entrée : la jouer. Retour arrière : effacer.',
  'kit.swiping': 'Faites glisser, ou appuyez sur une flèche.',
  'kit.enter': 'Entrée',
  'kit.backspace': 'Effacer',
  'kit.hint': 'Indice',
  'kit.noPuzzle': 'Il n’y a pas de jeu pour le {day}.',
  'kit.refused': 'Ce coup est impossible pour l’instant.',
  'kit.wait': 'Ce n’est pas encore à vous.',
  'kit.failed': 'Le jeu a rencontré une erreur. Votre progression est conservée.',
  'kit.nextGame': 'Cela vaut dès la prochaine partie.',
  'kit.penalty': 'Pénalité',
  'kit.moves': 'Coups',
};
