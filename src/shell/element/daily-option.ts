import { SWITCHED_OFF, SWITCHED_ON, type OptionType } from './options.js';

/** False, true for the local date, or the name of a time zone. */
export const dailyOption: OptionType<boolean | string> = {
  fallback: false,
  expected: 'on, off or a time zone such as Europe/Berlin',
  read(text) {
    if (SWITCHED_OFF.test(text)) return false;
    if (SWITCHED_ON.test(text) || text.toLowerCase() === 'daily') return true;
    try {
      return new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone;
    } catch {
      return undefined;
    }
  },
};
