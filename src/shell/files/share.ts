export interface ShareText {
  text: string;
  url: string;
}

/** Tries Web Share, then the clipboard. With `manual`, the player must copy the text. */
export async function share({ text, url }: ShareText): Promise<'shared' | 'copied' | 'manual'> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'manual';
  }
}
