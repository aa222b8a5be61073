import { html } from 'lit';
import type { Shell } from '../shell.js';
import { decodeSharedGame, parameterName, type SharedGame } from './link.js';
import { messages } from './messages.js';
import type { Occasion } from './occasion.js';

const declined = new WeakSet<Element>();

async function isPlayable({ game }: Shell, { seed, config }: SharedGame): Promise<boolean> {
  try {
    (await game.loadFullRules()).start(await game.config({ seed, shared: config }), seed);
    return true;
  } catch {
    return false;
  }
}

function invitationTo(shell: Shell, shared: SharedGame): Occasion {
  const text = shell.translator(messages);
  const decline = (): void => {
    declined.add(shell.element);
    shell.element.reopen();
  };
  return {
    slot: shared,
    request: () => ({ seed: shared.seed, shared: shared.config }),
    isOutdated: () => false,
    bookkeeping: () => undefined,
    render: () =>
      html`<div class="banner" part="banner">
        <b>${text('invited')}</b>
        <button @click=${decline}>${text('ownGame')}</button>
      </div>`,
  };
}

/** The game that the page's address names for this element, kept apart from the player's own. */
export async function findInvitation(
  shell: Shell,
  dailySeed?: string,
): Promise<Occasion | undefined> {
  const { element } = shell;
  const value = new URLSearchParams(location.search).get(parameterName(element, shell.tag));
  if (value === null || declined.has(element)) return undefined;
  const shared = decodeSharedGame(value);
  if (!shared || !(await isPlayable(shell, shared))) {
    shell.report('bad-link', shell.translator(messages)('badLink'));
    return undefined;
  }
  if (shared.seed === dailySeed) return undefined;
  // A seed that the host has fixed binds the player, also against a link.
  const seed = dailySeed ? shared.seed : (element.seed ?? shared.seed);
  return invitationTo(shell, { ...shared, seed });
}
