import type { CatalogueEntry } from '../../catalogue.js';
import type { Navigation } from '../navigation.js';
import type { DayResult } from '../progress.js';
import type { DayToShare, Shared } from '../share-day.js';

interface LateViews {
  renderArt(game: CatalogueEntry): unknown;
  renderMarks(model: TodayModel, game: CatalogueEntry): unknown;
  renderResult(model: TodayModel, result: DayResult): unknown;
  renderShare(model: TodayModel): unknown;
  renderStreak(model: TodayModel, game: CatalogueEntry): unknown;
  renderWeek(model: TodayModel): unknown;
}

/** What the views draw, and act on. */
export interface TodayModel extends DayToShare {
  href: string | undefined;
  navigation: Navigation;
  /** How the sharing of the results on show went. */
  shared: Shared | undefined;
  share(): void;
  /** Missing until the late part has come. */
  late: LateViews | undefined;
}
