import { messageTable } from '../../shell/index.js';
import { describeCard } from '../messages.js';
import type { CardMove } from '../rules/table-rules.js';
import type { RuledView } from './model.js';
import { labelOf } from './labels.js';
import { confirmHelp } from '../../shell/late.js';

export const messages = messageTable('cards-advice', {
  thinking: 'Thinking…',
  move: 'Hint: {card}, from {from} to {to}.',
  onto: 'Hint: {card}, from {from} to {other} in {to}.',
  action: 'Hint: {action}.',
  card: 'Hint: {card}, in {from}.',
  none: 'No useful move is in sight. Undo, or start a new game.',
});

function pointOut(game: RuledView, move: CardMove): string {
  const text = game.context.translator(messages);
  if (!move.from) {
    game.controls.hint = { to: game.tapPile(move.type) };
    return text('action', { action: labelOf(game, move) });
  }
  const spot = game.spotOf(move);
  game.controls.hint = { spot, to: move.to };
  game.controls.cursor = spot;
  const target = game.pileAt(move.to);
  const other = !target?.group && !target?.passive && target?.cards.at(-1)?.card;
  return text(other && other.faceUp ? 'onto' : move.to ? 'move' : 'card', {
    other: other ? describeCard(game.text, other) : '',
    card: describeCard(game.text, game.cardAt(spot)!),
    from: game.pileAt(move.from)!.label,
    to: target?.label ?? '',
  });
}

/** Asks one of the game's advisers, and shows the answer unless the game has moved on. */
export async function advise(game: RuledView, adviser: string, signal: AbortSignal): Promise<void> {
  const { context, state, moves, table } = game;
  const text = context.translator(messages);
  if (signal.aborted || !(state.helped || (await confirmHelp(context)))) return;
  game.controls.release();
  context.voice.show(text('thinking'));
  const { move, say } = await game.definition.advisers![adviser](table, {
    state,
    moves,
    signal,
  });
  if (signal.aborted) return;
  if (!state.helped && (move || say !== 'is-unknown')) context.play({ type: 'see-hidden' });
  const pointed = move ? pointOut(game, move) : text('none');
  context.voice.say(say ? game.word(say) : pointed);
}
