export * from '../kit.js';
