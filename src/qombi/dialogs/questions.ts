import { confirm, confirmHelp } from '../../shell/late.js';
import type { QombiView, Question } from '../view/model.js';
import { messages } from './messages.js';
import { CLUE_COST } from '../rules/qombi.js';

const TEXTS = {
  peek: 'explainPeek',
  'new-layout': 'explainLayout',
  finish: 'confirmFinish',
} as const;

export function ask({ context, text }: QombiView, question: Question): Promise<boolean> {
  const words = context.translator(messages);
  if (question === 'clue') return confirmHelp(context, words('clueCost', { cost: CLUE_COST }));
  return confirm(context, words(TEXTS[question]), text(question));
}
