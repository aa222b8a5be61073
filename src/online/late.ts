// The door for what is loaded only where `server` is set.
export { AccountUse } from './account-use.js';
export { BoardPanel } from './board-panel.js';
export { loadOnlineTexts, textIn } from './messages.js';
export { addressOf } from './server.js';
export { Standings } from './standings.js';
export { boardStyles, nameFormStyles } from './styles.js';
