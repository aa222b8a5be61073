import type { ScreenContext } from '../contract/context.js';
import { lateSound } from '../sound/late-sound.js';
import type { SoundTable } from '../sound/notes.js';
import type { GameStore } from '../storage/store.js';
import { formatNumber } from '../text/translation.js';
import type { Surroundings } from './surroundings.js';

/** What the context takes from the screen's stage. */
interface StageServices extends Pick<
  ScreenContext,
  'settings' | 'actions' | 'hasDialog' | 'changeSettings' | 'showDialog'
> {
  readonly sounds: SoundTable | undefined;
}

/** A plain object, so that a screen can reach nothing but what the interface names. */
export function contextOf(
  around: Surroundings,
  store: GameStore,
  stage: StageServices,
): ScreenContext {
  const { host, voice, text, lateParts } = around;
  const context: ScreenContext = {
    host,
    root: host.shadowRoot!,
    voice,
    text,
    store,
    sound: lateSound(
      () => context,
      () => stage.sounds,
    ),
    get language() {
      return around.language;
    },
    get connection() {
      return around.connection;
    },
    get settings() {
      return stage.settings;
    },
    get actions() {
      return stage.actions;
    },
    get hasDialog() {
      return stage.hasDialog;
    },
    translator: (table) => around.translator(table),
    number: (value) => formatNumber(around.language, value),
    changeSettings: (changes) => stage.changeSettings(changes),
    requestUpdate: () => around.requestUpdate(),
    addStyles: (...styles) => around.addStyles(...styles),
    showDialog: (dialog) => stage.showDialog(dialog),
    attempt: (work) => lateParts.attempt(work),
    insist: (load) => lateParts.insist(load),
    reopen: () => around.reopen(),
    complain: (message) => host.complain(message),
  };
  return context;
}
