import { messageTable } from '../../shell/translation.js';
import { describeCard } from '../messages.js';
import type { CardMove } from '../rules/table-rules.js';
import type { RuledGame } from './game.js';

export const messages = messageTable('cards-advice', {
  thinking: 'Thinking…',
  move: 'Hint: {card}, from {from} to {to}.',
  action: 'Hint: {action}.',
  none: 'No useful move is in sight. Undo, or start a new game.',
});

function pointOut(game: RuledGame, move: CardMove): string {
  const text = game.shell.translator(messages);
  if (!move.from) {
    game.controls.hint = { to: game.tapPile(move.type) };
    return text('action', { action: game.word(move.type) });
  }
  const spot = game.spotOf(move);
  game.controls.hint = { spot, to: move.to };
  game.controls.cursor = spot;
  return text('move', {
    card: describeCard(game.text, game.cardAt(spot)!),
    from: game.pileAt(move.from)!.label,
    to: game.pileAt(move.to)!.label,
  });
}

/** Asks one of the game's advisers, and shows the answer unless the game has moved on. */
export async function advise(game: RuledGame, adviser: string, signal: AbortSignal): Promise<void> {
  const { shell, state, moves, table } = game;
  const text = shell.translator(messages);
  game.controls.release();
  shell.status = text('thinking');
  const { move, say } = await game.definition.advisers![adviser](table, { state, moves, signal });
  if (signal.aborted) return;
  const pointed = move ? pointOut(game, move) : text('none');
  shell.say(say ? game.word(say) : pointed);
}
