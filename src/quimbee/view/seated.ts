import type { OptionValue } from '../../core/seating.js';
import type { Seated } from '../../shell/index.js';
import { messages } from '../dialogs/messages.js';
import { quimbeeSeating } from '../rules/seating.js';
import type { BotSkill } from '../rules/types.js';
import type { QuimbeeView } from './model.js';

export function seated({ context, text }: QuimbeeView): Seated {
  const label = (option: string, value?: OptionValue): string => {
    if (value === undefined) return context.translator(messages)(option as 'level' | 'computer');
    return option === 'computer' ? text(value as BotSkill) : String(value);
  };
  return { seating: quimbeeSeating, label };
}
