import { html } from 'lit';
import type { GameContext, ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import { messages } from './messages.js';

function confirmDialog(
  context: ScreenContext,
  question: string,
  yes: string,
  onAgree: () => void,
): Dialog {
  return {
    size: 'small',
    render(close) {
      const agree = (): void => {
        onAgree();
        close();
      };
      return html`<p id="question">${question}</p>
        <div class="button-row end" role="application" aria-labelledby="question">
          <button class="button" @click=${close}>${context.translator(messages)('cancel')}</button>
          <button class="button primary" aria-describedby="question" autofocus @click=${agree}>
            ${yes}
          </button>
        </div>`;
    },
  };
}

/** Asks the player, and gives true for a yes. */
export async function confirm(
  context: ScreenContext,
  question: string,
  yes: string,
): Promise<boolean> {
  let agreed = false;
  await context.showDialog(async () =>
    confirmDialog(context, question, yes, () => (agreed = true)),
  );
  return agreed;
}

/** Asks before the current game is given up. In a day's first attempt, the question names what that costs. */
export function confirmGivingUp(
  context: GameContext,
  question: string,
  yes: string,
): Promise<boolean> {
  const text = context.translator(messages);
  const { stake } = context;
  if (stake === undefined) return confirm(context, question, yes);
  return confirm(
    context,
    stake ? text('confirmStreak', { count: stake }) : text('confirmDaily'),
    text('giveUp'),
  );
}

export function confirmLeaving(context: GameContext, resigns: boolean): Promise<boolean> {
  const text = context.translator(messages);
  return confirmGivingUp(context, text(resigns ? 'confirmResign' : 'confirmLeave'), text('leave'));
}

/** Asks before a game's first hint. `more` is what else it costs in this game. The dialog pauses a timed game, and a yes means to go on. */
export async function confirmHelp(context: GameContext, more = ''): Promise<boolean> {
  const [text, { match }] = [context.translator(messages), context];
  const isAgreed = await confirm(
    context,
    `${text('confirmHelp')} ${more}`.trim(),
    text('takeHelp'),
  );
  if (!isAgreed || match !== context.match) return false;
  match.setPaused(false);
  return true;
}
