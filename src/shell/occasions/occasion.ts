import { css } from '../css.js';
import type { ConfigRequest } from '../game.js';
import type { Session } from '../session.js';
import type { Layer, Shell } from '../shell.js';
import type { Documents } from '../storage/documents.js';
import { Daily } from './daily.js';
import { findInvitation } from './invitation.js';

/** A reason for a particular game, with a save and a banner of its own. */
export interface Occasion extends Layer {
  readonly slot: unknown;
  request(): ConfigRequest & { practice?: boolean };
  /** Whether a stored game should give way to a new one. */
  isOutdated(stored: Session): boolean;
  /** What to note about a game that has ended or is given up. */
  bookkeeping(session: Session): ((documents: Documents) => Promise<void>) | undefined;
}

const bannerStyles = css`
  .banner {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    height: 32px;
    padding: 0 14px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 13px;
    white-space: nowrap;
  }
  .banner b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .banner button {
    min-height: 26px;
    font-weight: 600;
    text-decoration: underline;
    outline-color: currentColor;
  }
`;

export async function findOccasion(shell: Shell): Promise<Occasion | undefined> {
  shell.addStyles(bannerStyles);
  const daily = shell.element.daily ? await Daily.open(shell) : undefined;
  return (await findInvitation(shell, daily?.request().seed)) ?? daily;
}
