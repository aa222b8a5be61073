import type { Documents } from './documents.js';

/** The kind of a document that belongs to one game, and that game's identity. */
const GAME_DOCUMENT = /^(?:parked-)?(save|daily-save|days|kept-days)(?:\?([^#/]*))?(?:[#/]|$)/;

/** Deletes the saves of the games whose options match, and with `daily` their daily games and days too. */
export async function forgetGames(
  documents: Documents,
  { daily }: { daily: boolean },
  matches: (options: Record<string, string>) => boolean,
): Promise<void> {
  const isMeant = (name: string): boolean => {
    const [, kind, query] = GAME_DOCUMENT.exec(name) ?? [];
    return (
      !!kind &&
      (daily || kind === 'save') &&
      matches(Object.fromEntries(new URLSearchParams(query)))
    );
  };
  for (const name of (await documents.names()).filter(isMeant)) documents.delete(name);
  const idle = await documents.get<string[]>('idle-saves');
  if (idle)
    documents.set(
      'idle-saves',
      idle.filter((name) => !isMeant(name)),
    );
}
