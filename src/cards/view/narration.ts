import { messageTable } from '../../shell/index.js';
import { describeCard } from '../messages.js';
import type { HandledTable } from './controls.js';
import { changesPile, turns, type Difference } from './differences.js';

export const messages = messageTable('cards-moves', {
  arrived: '{pile}: {cards}.',
  many: { one: '{pile}: {count} more card.', other: '{pile}: {count} more cards.' },
  run: '{pile}: {count} more cards, with {card} on top.',
  turned: 'Turned up in {pile}: {card}.',
});

const MOST_NAMED = 3;
const MOST_SENTENCES = 12;

/** What has moved or been turned up, pile by pile. */
export function narrate(game: HandledTable, changes: Difference[]): string[] {
  const text = game.context.translator(messages);
  const name = ({ after }: Difference): string => describeCard(game.text, after.card);
  const [arrivals, turnings]: string[][] = [[], []];
  for (const { id, label: pile, aside } of game.scene.piles) {
    const here = aside ? [] : changes.filter(({ after }) => after.pile.id === id);
    const come = here.filter(changesPile);
    const turned = here.findLast((one) => turns(one) && one.after.card.faceUp && !changesPile(one));
    if (turned) turnings.push(text('turned', { pile, card: name(turned) }));
    const last = come.at(-1);
    if (!last) continue;
    const values = { pile, count: come.length, card: name(last), cards: come.map(name).join(', ') };
    const key = come.length > MOST_NAMED ? 'run' : 'arrived';
    arrivals.push(text(last.after.card.faceUp ? key : 'many', values));
  }
  return [...arrivals, ...turnings].slice(0, MOST_SENTENCES);
}
