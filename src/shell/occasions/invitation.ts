import { html, type TemplateResult } from 'lit';
import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import { formatFeat } from '../text/feat.js';
import { decodeSharedGame, linkValueFor, type SharedGame } from './link.js';
import { messages } from './messages.js';
import type { Challenge, Occasion } from './occasion.js';

/** The game that the page's address names for this element, if it is this game and can be played. */
export async function findInvitation(
  context: GameContext,
  game: Pick<Game, 'rules' | 'config'>,
  tag: string,
): Promise<SharedGame | undefined> {
  const value = linkValueFor(context.host, tag);
  if (value === null) return undefined;
  try {
    const link = decodeSharedGame(value)!;
    const { seed, config, day, game: name = game.rules.game } = link;
    if (name !== game.rules.game) return undefined;
    // Another element of the page shows the room.
    if (link.room && document.querySelector(`${context.host.localName}[server]`)) return undefined;
    if (link.room) throw new Error('A room needs a server.');
    if (!day) game.rules.start(await game.config({ seed, shared: config }), seed);
    return link;
  } catch {
    const message = context.translator(messages)('badLink');
    context.voice.report('bad-link', message, message);
    return undefined;
  }
}

export function friendsFeat(
  context: GameContext,
  { toBeat, isHelped }: Challenge,
): string | undefined {
  const feat = toBeat && formatFeat(context.language, toBeat);
  return feat && isHelped ? context.translator(messages)('helpedFeat', { feat }) : feat;
}

export function toBeatText(context: GameContext, challenge: Challenge): string | undefined {
  const feat = friendsFeat(context, challenge);
  return feat && context.translator(messages)('toBeat', { feat });
}

export function renderWayBack(context: GameContext, challenge: Challenge): TemplateResult {
  const goBack = (): void => {
    challenge.drop();
    context.reopen();
  };
  return html`<button @click=${goBack}>${context.translator(messages)('ownGame')}</button>`;
}

/** A friend's game, kept apart from the player's own. Only the first go at it counts. */
export function invitationTo(
  context: GameContext,
  { seed, config }: SharedGame,
  challenge: Challenge,
): Occasion {
  return {
    kind: 'invitation',
    place: { link: { seed, config } },
    challenge,
    request: (isRepeat) => ({ seed, shared: config, practice: isRepeat }),
    render: () =>
      html`<div class="banner" part="banner">
        <b>${toBeatText(context, challenge) ?? context.translator(messages)('invited')}</b>
        ${renderWayBack(context, challenge)}
      </div>`,
  };
}
