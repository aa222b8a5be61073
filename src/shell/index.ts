// The door for what a game's first load needs.
export { namesOfKey, type Action } from './contract/action.js';
export type { GameContext, GameView, ScreenContext, Wording } from './contract/context.js';
export { Game, type ConfigRequest, type Effects } from './contract/game.js';
export type { Panels } from './contract/panels.js';
export type { RoomPlace, Seated } from './contract/room.js';
export { ElementScreen } from './contract/screen.js';
export { define } from './element/define.js';
export type { ParlourGlobal } from './element/global.js';
export { onPageChange } from './page/page-changes.js';
export { FramedElement } from './element/framed-element.js';
export type { GameDetail, GameDetails, GameEventMap } from './contract/events.js';
export {
  anyText,
  choice,
  option,
  toggle,
  tokenText,
  wholeNumber,
  type OptionType,
} from './element/options.js';
export { download } from './files/download.js';
export { ARROW_KEYS, directionOfKey } from './input/arrow-keys.js';
export { watchFileDrops } from './input/file-drop.js';
export { hasSlid } from './input/gestures.js';
export { runAction } from './input/run-action.js';
export { runInSlices } from './jobs/slices.js';
export { decodeSharedGame, linkValueFor, stateFor, withParameter } from './occasions/link.js';
export { addOwnGame, ownGames, watchOwnGames, type OwnGame } from './contract/own-games.js';
export { isOutdated } from './page/outdated.js';
export type { Message } from './page/page-wide.js';
export {
  hintAction,
  newGameAction,
  pauseAction,
  redoAction,
  startAfterAsking,
  undoAction,
} from './view/actions.js';
export type { Documents } from './storage/documents.js';
export type { ImportOptions, PlayerData } from './storage/player-data.js';
export type { BestGame, Statistics } from './storage/statistics.js';
export type { GameStore } from './storage/store.js';
export { formatDuration, formatExactDuration } from './text/duration.js';
export { titles } from './text/titles.js';
export { languageOf, messageTable, registerMessages, translate } from './text/translation.js';
export type { KeyOf, MessageValues, Translate } from './text/translation.js';
export type { Translation, Translations } from './text/translations.js';
export { focusBoard, readAgain } from './view/focus.js';
export { HINT_ICON, icons, renderIcon } from './view/icons.js';
export { renderReadout } from './view/readout.js';
export type { Doorway, ElementKind, Showing } from './session/host.js';
export { addDays, dayAt } from '../core/calendar.js';
export { dailyOption } from './element/daily-option.js';
export { share } from './files/share.js';
export { watchMidnight } from './page/watch-clock.js';
export { playerOf, type PlayerAttributes } from './storage/player.js';
export { DAYS_ON_OFFER } from './occasions/earlier-days.js';
export { adoptStyles } from './view/adopt-styles.js';
export { watchDailies } from './storage/news.js';
export { readDailies, type DailiesQuery, type DailyHistory } from './occasions/read-dailies.js';
export { formatFeat } from './text/feat.js';
export { weekStartOf } from './text/week.js';
export { addTranslation, loadLanguage } from './text/translations.js';
export { renderStars, starStyles } from './view/stars.js';
export { CONTROLS, SOUND_MODES, THEMES } from './contract/settings.js';
export type { Controls, SoundMode, Theme } from './contract/settings.js';
export { languageFor } from './text/translation.js';
export { frameStyles } from './view/styles.js';
export { starsAsText } from './view/stars.js';
export { SecondPresses } from './input/second-presses.js';
export { savesData } from './page/saves-data.js';
export { isDiskRefused } from './storage/database.js';
export { dayOfMonth, writtenDayOfMonth } from './text/day-of-month.js';
export { SWITCHED_OFF, SWITCHED_ON } from './element/options.js';
export { isDay } from '../core/calendar.js';
export { fillPlaceholders, plainName, watchDocument } from './page/placeholders.js';
