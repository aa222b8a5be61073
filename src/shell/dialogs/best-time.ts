import type { Wording } from '../contract/context.js';
import type { Panels } from '../contract/panels.js';
import { formatDuration, formatExactDuration } from '../text/duration.js';

export type TimeWriter = (seconds: number) => string;

/** Writes the times by which a game's results are compared. */
export function timeWriter({ language }: Wording, { showsTenths }: Panels): TimeWriter {
  return showsTenths ? (seconds) => formatExactDuration(language, seconds) : formatDuration;
}
