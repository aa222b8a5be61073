// The door for what is loaded only where `server` is set.
export { AccountUse } from './account-use.js';
export { BoardPanel } from './board-panel.js';
export { GuestOffer } from './guest-offer.js';
export { loadOnlineTexts, problemOf, textIn, unsavedText } from './messages.js';
export { Counts } from './counts.js';
export { reasonOf } from './refusal.js';
export { addressOf, callServer } from './server.js';
export type { BoardQuery } from './account.js';
export { Standings } from './standings.js';
export { boardStyles, nameFormStyles, offerStyles } from './styles.js';
export { fetchServedGames } from './served-games.js';
