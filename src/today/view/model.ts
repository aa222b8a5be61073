import type { CatalogueEntry } from '../../catalogue.js';
import type { Navigation } from '../navigation.js';
import type { DayToShare, Shared } from '../share-day.js';

/** What the views draw, and act on. */
export interface TodayModel extends DayToShare {
  href: string | undefined;
  /** Of the archive. Today, where there is none. */
  firstDay: string;
  /** Asks the host before a card's link is followed. */
  mayFollow(game: string, day: string, href: string): boolean;
  navigation: Navigation;
  /** How the sharing of the results on show went. */
  shared: Shared | undefined;
  share(): void;
  /** How today's result compares with others'. Empty without a server. */
  standingIn(game: CatalogueEntry): string;
}
