import type { TemplateResult } from 'lit';
import type { Origin } from '../../core/match.js';
import type { Feat } from '../../core/rating.js';
import type { ConfigRequest } from '../contract/game.js';
import type { Place } from '../storage/keys.js';

/** What a friend's link adds to a game. */
export interface Challenge {
  /** The friend's result, if the link has one. */
  readonly toBeat: Feat | undefined;
  readonly isHelped: boolean;
  /** Takes the link out of the address. */
  drop(): void;
}

/** A reason for a particular game, with a save and a banner of its own. */
export interface Occasion {
  readonly kind: 'daily' | 'invitation';
  /** How its place differs from that of the player's own game. */
  readonly place: Partial<Place>;
  readonly challenge: Challenge | undefined;
  /** `isRepeat` is set if the player has just had a go at it. */
  request(
    isRepeat?: boolean,
  ): Omit<ConfigRequest, 'previous'> & Pick<Origin, 'practice' | 'archive'>;
  render(): TemplateResult;
}
