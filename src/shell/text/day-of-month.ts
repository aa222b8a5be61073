const formats: Record<string, Intl.DateTimeFormat> = {};

function dayPart(day: string, language: string, numberingSystem?: string): string {
  const options = { day: 'numeric', timeZone: 'UTC', numberingSystem } as const;
  const format = (formats[language + numberingSystem] ??= new Intl.DateTimeFormat(
    language,
    options,
  ));
  return format.formatToParts(new Date(day)).find(({ type }) => type === 'day')!.value;
}

/** In the language's own calendar, which for Persian is not the Gregorian. */
export function dayOfMonth(day: string, language: string): number {
  return Number(dayPart(day, language, 'latn'));
}

/** The same in the language's own digits. */
export function writtenDayOfMonth(day: string, language: string): string {
  return dayPart(day, language);
}
