import type { TemplateResult } from 'lit';
import type { ConfigRequest } from '../contract/game.js';
import type { Place } from '../storage/keys.js';

/** A reason for a particular game, with a save and a banner of its own. */
export interface Occasion {
  readonly kind: 'daily' | 'invitation';
  /** How its place differs from that of the player's own game. */
  readonly place: Partial<Place>;
  request(): Omit<ConfigRequest, 'previous'> & { practice?: boolean };
  render(): TemplateResult;
}
