/** Whether the reader has told their browser to fetch no more than is needed. */
export function savesData(): boolean {
  return !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
}
