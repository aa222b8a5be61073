import type { Direction } from '../../core/directions.js';

export const ARROW_KEYS: Record<Direction, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

export function directionOfKey(key: string): Direction | undefined {
  return key?.startsWith('Arrow')
    ? (key.slice('Arrow'.length).toLowerCase() as Direction)
    : undefined;
}
