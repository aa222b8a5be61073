import { html } from 'lit';
import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import { decodeSharedGame, linkValueFor, type SharedGame } from './link.js';
import { messages } from './messages.js';
import type { Occasion } from './occasion.js';

const declined = new WeakSet<Element>();

/** The game that the page's address names for this element, if it can be played. */
export async function findInvitation(
  context: GameContext,
  game: Pick<Game, 'rules' | 'config'>,
  tag: string,
): Promise<SharedGame | undefined> {
  const value = linkValueFor(context.host, tag);
  if (value === null || declined.has(context.host)) return undefined;
  try {
    const { seed, config } = decodeSharedGame(value)!;
    game.rules.start(await game.config({ seed, shared: config }), seed);
    return { seed, config };
  } catch {
    const message = context.translator(messages)('badLink');
    context.voice.report('bad-link', message, message);
    return undefined;
  }
}

/** A friend's game, kept apart from the player's own. */
export function invitationTo(context: GameContext, link: SharedGame): Occasion {
  const text = context.translator(messages);
  const decline = (): void => {
    declined.add(context.host);
    context.reopen();
  };
  return {
    kind: 'invitation',
    place: { link },
    request: () => ({ seed: link.seed, shared: link.config }),
    render: () =>
      html`<div class="banner" part="banner">
        <b>${text('invited')}</b>
        <button @click=${decline}>${text('ownGame')}</button>
      </div>`,
  };
}
