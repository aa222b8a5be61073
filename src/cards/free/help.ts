import { messageTable, type Panels } from '../../shell/index.js';
import { cardDialogStyles, renderDeckSettings, renderHelp } from '../dialogs/common.js';
import type { TableView } from '../view/model.js';
import { otherGameAction } from '../dialogs/other-game.js';

export const messages = messageTable('sandbox-help', {
  free: 'There are no rules here. Put any card on another pile, or on the bare felt.',
  piles: 'The label below a pile shows its name and size. Drag the label to move the whole pile.',
  tools:
    'The buttons turn, fan, sort, deal and shuffle the pile that you touched last. Move picks up what you chose; then tap where it should go.',
  keys: 'Shift with an arrow key moves that pile across the table.',
});

export function freePanels(game: TableView & { changeGame?(name: string): void }): Panels {
  const isSandbox = game.context.match.rules.game === 'sandbox';
  const help = isSandbox
    ? { texts: messages.texts, pictures: { free: 'JC QD KS' } }
    : { texts: {} };
  return {
    styles: [cardDialogStyles],
    help: () => renderHelp(game, help),
    menu: () => otherGameAction(game.context, 'sandbox', game.changeGame),
    settings: () => renderDeckSettings(game),
  };
}
