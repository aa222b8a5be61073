import type { Navigation } from '../navigation.js';
import type { DayToShare, Sharing } from '../sharing.js';

/** What the views draw, and act on. */
export interface TodayModel extends DayToShare {
  href: string | undefined;
  navigation: Navigation;
  sharing: Sharing;
}
