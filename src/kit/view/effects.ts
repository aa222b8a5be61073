import type { Change } from '../../core/match.js';
import type { Effects } from '../../shell/index.js';
import type { KitView } from './model.js';
import { isKitsOwn } from '../rules/kits-own.js';

export function effects(game: KitView): Effects {
  const { context, definition, text } = game;
  const seen = (state: unknown): unknown =>
    context.room && !context.isReplaying
      ? state
      : (definition.rules.seats?.view?.(state, game.view.seat) ?? state);
  function changed({ before, after, move }: Change): void {
    const step =
      move &&
      !isKitsOwn(definition.rules, move) &&
      game.safely('rules.seats.view', () => ({
        before: seen(before),
        after: seen(after),
        move,
        text,
        seat: game.view.seat,
        nameOf: game.view.nameOf,
      }));
    if (!step) return;
    const said = game.safely('announce', () => definition.announce?.(step));
    const [old, score] = [before, after].map((state) => context.match.scoreIn(state));
    if (said) context.voice.say(said);
    else if (score !== old) context.voice.announce(`${context.text('score')} ${score}`);
    context.sound.play(game.safely('sound', () => definition.sound?.(step)) ?? 'select');
  }
  return { sounds: {}, changed };
}
