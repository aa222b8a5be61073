// The door for what is loaded only where `server` is set.
export { onPageChange } from './input/page-changes.js';
export { AccountUse } from './online/account-use.js';
export { BoardPanel } from './online/board-panel.js';
export { loadOnlineTexts, textIn } from './online/messages.js';
export { addressOf } from './online/server.js';
export { Standings } from './online/standings.js';
export { boardStyles, nameFormStyles } from './online/styles.js';
