import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('memory-help', {
  turn: 'Turn up two cards. If they are alike, they stay face up.',
  miss: 'If not, remember them: they turn back after a moment, or as soon as you go on.',
  stars: 'The fewer turns you need for all pairs, the more stars you earn.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { turn: 'QH QH', miss: '7C KD' },
};
