// The door for what may load late: dialogs, effects and workers.
export type { Dialog } from './contract/dialog.js';
export type { Ending } from './contract/panels.js';
export { confirm, confirmGivingUp, confirmHelp } from './dialogs/confirm.js';
export { formatDate, renderIllustrated, renderTable } from './dialogs/content.js';
export {
  choiceField,
  colourField,
  fileButton,
  onEnter,
  rangeField,
  switchField,
} from './dialogs/fields.js';
export { dialogStyles } from './dialogs/styles.js';
export { saveFile } from './files/save-file.js';
export { runJob } from './jobs/run-job.js';
export { arpeggio, type Note, type SoundTable } from './contract/notes.js';
export { playNote } from './sound/synthesiser.js';
export { forgetGames } from './storage/forget-games.js';
export {
  animate,
  animateAway,
  floatPoints,
  pointsStyles,
  wantsMotion,
  whenEnded,
} from './view/motion.js';
export { runningAnimations } from './view/running-animations.js';
export { loaderHint, snippetWith } from './dialogs/snippet.js';
