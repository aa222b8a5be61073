/** `m:ss`, or `h:mm:ss` from an hour on. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, index) => String(part).padStart(index ? 2 : 1, '0'))
    .join(':');
}

/** With tenths, as `0:12.4`. */
export function formatExactDuration(language: string, seconds: number): string {
  const tenths = (Math.round(seconds * 10) % 10) / 10;
  const decimal = tenths.toLocaleString(language, { minimumFractionDigits: 1 }).slice(1);
  return formatDuration(seconds) + decimal;
}
