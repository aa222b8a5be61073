import { freecellRules } from './freecell.js';
import { heartsRules } from './hearts/hearts.js';
import { klondikeRules } from './klondike.js';
import { memoryRules } from './memory.js';
import { pyramidRules } from './pyramid.js';
import { spiderRules } from './spider.js';
import { defineCardGame } from './table-rules.js';
import { tripeaksRules } from './tripeaks.js';

export const klondike = defineCardGame(klondikeRules);
export const freecell = defineCardGame(freecellRules);
export const spider = defineCardGame(spiderRules);
export const hearts = defineCardGame(heartsRules);
export const pyramid = defineCardGame(pyramidRules);
export const tripeaks = defineCardGame(tripeaksRules);
export const memory = defineCardGame(memoryRules);

export { codeOf, isRed, newDecks } from './cards.js';
export type { Card, CardName, Display as CardDisplay, Suit } from './cards.js';
export { defineCardGame };
export type {
  CardConfig,
  CardGameRules,
  CardMove,
  CardRules,
  CardSeats,
  CardState,
  Table as CardGameTable,
} from './table-rules.js';
export { CardEngine } from './engine/card-engine.js';
export type { Shuffle } from './engine/shuffles.js';
export type { Sort } from './engine/sorts.js';
export type { EngineSettings, EngineState, Pile } from './engine/types.js';
export { sandbox, type SandboxConfig, type SandboxMove } from './sandbox.js';
export { scriptedTable } from './scripted.js';
