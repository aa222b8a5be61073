export { css, html, svg } from 'lit';
export { repeat } from 'lit/directives/repeat.js';
export { Random, type RandomState } from './core/random.js';
export { defineGame, type GameElementClass } from './kit/define-game.js';
export type {
  BoardView,
  Direction,
  GameAction,
  GameDefinition,
  GameResult,
  Step,
} from './kit/definition.js';
export { checkRules, type RulesProblem } from './kit/rules/check-rules.js';
export { defineRules, type GameRules, type Seats } from './kit/rules/define-rules.js';
export { gestures, type Gestures } from './kit/view/gestures.js';
export { grid, type Grid } from './kit/view/grid.js';
export { keyboard, type Keyboard, type KeyMark } from './kit/view/keyboard.js';
