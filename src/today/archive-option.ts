import { addDays, isDay, SWITCHED_OFF, SWITCHED_ON, type OptionType } from '../shell/index.js';

/** `on`, `off`, a number of days, or the first day. */
export type Archive = string | number;

const EARLIEST_DAY = '1970-01-01';

export const archiveOption: OptionType<Archive> = {
  fallback: 'on',
  expected: 'off, a number of days, or a first day such as 2027-01-05',
  read(text) {
    if (/^\d{1,4}$/.test(text)) return +text || 'off';
    if (SWITCHED_OFF.test(text)) return 'off';
    if (SWITCHED_ON.test(text)) return 'on';
    const day = text.replace(/\b\d\b/g, '0$&');
    return isDay(day) ? day : undefined;
  },
};

/** Today, where there is no archive. */
export function firstDayOf(archive: Archive, today: string): string {
  if (typeof archive === 'number') return addDays(today, -archive);
  if (archive === 'on') return EARLIEST_DAY;
  return archive === 'off' || archive > today ? today : archive;
}
