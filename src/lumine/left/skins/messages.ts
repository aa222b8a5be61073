import { messageTable } from '../../../shell/index.js';

export const messages = messageTable('lumine-skins', {
  skins: 'Skins',
  standard: 'The usual skins',
  open: 'Open a skin',
  advice: 'Open or drop a .lskin, a ZIP, or a .Lspec together with its pictures and music.',
  tempoAdvice: 'A game under way keeps its tempo.',
  remove: 'Remove {name}',
  opened: 'The skin {name} is in use.',
  tooLarge:
    'The skin {name} is in use, but there is no room to keep it. Skins may take {megabytes} MB in all.',
  failed: 'The skin could not be opened. {reason}',
});
