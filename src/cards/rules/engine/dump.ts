import type { Card } from '../cards.js';
import { nameInWords } from './arguments.js';
import type { Pile } from './types.js';

function describeCard(card: Card, index: number): string {
  const facts = [
    nameInWords(card),
    `deck ${card.deck}`,
    `score ${card.score}`,
    card.faceUp ? 'face up' : 'face down',
    card.display ?? 'stacked',
    card.highlighted && 'highlighted',
    card.nudge && `nudged ${card.nudge}`,
  ];
  return `  ${index + 1}. ${facts.filter(Boolean).join(', ')}`;
}

export function describePile({ id, owner, x, y, hidden, shown, score, cards }: Pile): string {
  const display = hidden ? 'hidden' : shown ? 'shown' : 'not shown';
  const head = `Pile ${id}: owner ${owner}, at (${x}, ${y}), ${display}, score ${score}`;
  return [head, ...cards.map(describeCard)].join('\n');
}
