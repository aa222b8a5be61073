import type { MarblesAttributes } from '../options.js';
import type { MarblesConfig } from '../rules/types.js';
import type { MarblesView } from '../view/model.js';
import type { Campaign } from './campaign.js';
import type { LevelEntry } from './level-source.js';

export type CampaignDialog = 'levelsDialog' | 'profilesDialog' | 'levelsetsDialog';

/** What the dialogs about levels and profiles know on top. */
export interface CampaignView extends MarblesView {
  readonly attributes: Readonly<MarblesAttributes>;
  readonly campaign: Campaign;
  /** The current level's place in the set. A record, a link or the day may bring one from elsewhere. */
  readonly entry: LevelEntry | undefined;
  /** Whether the player picks the levels. */
  readonly roams: boolean;
  configFor(level: number): MarblesConfig;
  showDialog(name: CampaignDialog): void;
}
