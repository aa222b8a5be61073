export { levelsDialog } from './levels.js';
export { levelsetsDialog } from './levelsets.js';
export { panels } from './panels.js';
export { profilesDialog } from './profiles.js';
