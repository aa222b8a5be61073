// The part of the public kit that rules need. It brings no element along, so a build or a server can read it.
export { Random, type RandomState } from '../../core/random.js';
export { checkRules, type RulesProblem } from './check-rules.js';
export { defineRules, type GameRules, type Seats } from './define-rules.js';
