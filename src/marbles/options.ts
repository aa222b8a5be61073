import type { Difficulty } from './rules/types.js';

export type LevelsetFile = string | Uint8Array | ArrayBuffer;

export interface MarblesAttributes {
  src: string | undefined;
  levelset: LevelsetFile | undefined;
  level: number | undefined;
  difficulty: Difficulty | undefined;
  profile: string | undefined;
  editor: boolean;
  daily: boolean | string;
}
