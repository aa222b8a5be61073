export type { Chapter, Levelset, LevelsetWarning, TileSet } from './levelset.js';
export { parseLevelset } from './parse-levelset.js';
export { writeLevelset } from './write-levelset.js';
