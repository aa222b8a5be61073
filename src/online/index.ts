// The door for what a game's first load needs.
export { ParlourElement } from './element.js';
export type { OpenedRoom } from './room-address.js';
