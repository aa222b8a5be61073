import { confirm } from '../../shell/late.js';
import type { QombiView, Question } from '../view/model.js';
import { messages } from './messages.js';

const TEXTS = {
  peek: 'explainPeek',
  'new-layout': 'explainLayout',
  finish: 'confirmFinish',
} as const;

export function ask({ context, text }: QombiView, question: Question): Promise<boolean> {
  return confirm(context, context.translator(messages)(TEXTS[question]), text(question));
}
