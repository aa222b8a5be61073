import type { ReactiveControllerHost } from 'lit';
import type { GameContext, ScreenContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import type { ElementScreen } from '../contract/screen.js';
import type { Controls, SoundMode, Theme } from '../contract/settings.js';
import type { DataHost } from '../dialogs/dialog-host.js';
import type { MatchSource, Play } from '../play/play.js';
import type { GameStore } from '../storage/store.js';
import type { Translations } from '../text/translations.js';

/** What a session needs of its element. */
export interface SessionHost extends HTMLElement, ReactiveControllerHost, DataHost {
  theme: Theme;
  sound: SoundMode;
  controls: Controls;
  reopen(): void;
  renew(): Promise<void>;
  complain(message: string): void;
  /** Like `requestUpdate`, but nothing that the element holds has changed. */
  requestBoard(): void;
  findSource(play: Play): MatchSource | Promise<MatchSource>;
  /** The first board is drawn. */
  playShown?(play: Play): void;
}

/** What an element is to show: a screen, or a game to be played. */
export interface Showing {
  /** The `game` of its events, which for a game is that of its rules. Its data is stored under it. */
  name: string;
  screen?(context: ScreenContext<never>): ElementScreen;
  game?(context: GameContext<never, never, never, never>): Game;
}

/** What an element may ask while it decides what to show. */
export interface Doorway extends Pick<ScreenContext, 'reopen' | 'complain'> {
  readonly host: HTMLElement & Pick<SessionHost, 'reopen'>;
  openStore(name: string): Promise<GameStore>;
}

/** What tells one of the elements from another. */
export interface ElementKind<Attributes = never> {
  /** The element's tag in this package, whatever name a host has given it. Stored data goes by it. */
  tag: string;
  translations: Translations;
  choose(attributes: Attributes, doorway: Doorway): Showing | Promise<Showing>;
}
