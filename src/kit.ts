export { css, html, svg } from 'lit';
export { repeat } from 'lit/directives/repeat.js';
export { defineGame, type GameElementClass } from './kit/define-game.js';
export type {
  BoardView,
  Direction,
  GameAction,
  GameDefinition,
  GameResult,
  Step,
} from './kit/definition.js';
export * from './kit/rules/public.js';
export { gestures, type Gestures } from './kit/view/gestures.js';
export { grid, type Grid } from './kit/view/grid.js';
export { keyboard, type Keyboard, type KeyMark } from './kit/view/keyboard.js';
