export { bestQuimbeeMove } from './expert.js';
