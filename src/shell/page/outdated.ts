let isReplaced = false;

/** Whether the site has replaced this build's files, so that only a reload brings a missing part. */
export function isOutdated(): boolean {
  return isReplaced;
}

export function markOutdated(): void {
  isReplaced = true;
}
