/** Ten letters and digits that no other tab will pick: for seeds, games and revisions. */
export function uniqueId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
