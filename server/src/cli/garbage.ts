import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MOST_DEAD_BUFFER_BYTES = 8_000_000;

const bufferBytes = (): number => getHeapStatistics().external_memory;

/** Left alone, V8 lets garbage grow with the machine's memory. Gives a function to call with each request. */
export function limitGarbage(): () => void {
  setFlagsFromString('--heap-growing-percent=12');
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  let least = bufferBytes();
  return () => {
    least = Math.min(least, bufferBytes());
    if (bufferBytes() < least + MOST_DEAD_BUFFER_BYTES) return;
    collect();
    least = bufferBytes();
  };
}
