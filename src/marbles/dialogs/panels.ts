import { html, nothing, type TemplateResult } from 'lit';
import { icons, type Action, type Panels } from '../../shell/index.js';
import { choiceField, switchField } from '../../shell/late.js';
import type { CampaignView } from '../campaign/model.js';
import { TILE_SETS } from '../formats/levelset.js';
import { DIFFICULTIES } from '../rules/scoring.js';
import type { Difficulty } from '../rules/types.js';
import type { MarblesView } from '../view/model.js';
import { endingOf } from './ending.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

const MENU_ICONS = {
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  profiles: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0',
  levelsets: 'M3 5h7l2 3h9v11H3z',
};

async function changeDifficulty(game: CampaignView, difficulty: Difficulty): Promise<void> {
  const { context } = game;
  if (!(await context.mayLeave())) return void context.requestUpdate();
  game.context.changeSettings({ difficulty });
  await context.start();
}

function renderSettings(game: CampaignView): TemplateResult {
  const text = game.context.translator(messages);
  const { settings, attributes, context } = game;
  const difficulties = DIFFICULTIES.map((name) => [name, text(name)] as const);
  const tileSets = (['chapter', ...TILE_SETS] as const).map((name) => [name, text(name)] as const);
  return html`${
    attributes.difficulty || context.occasion
      ? nothing
      : choiceField(text('difficulty'), game.state.difficulty, difficulties, (difficulty) => {
          void changeDifficulty(game, difficulty);
        })
  }
  ${choiceField(text('tileSet'), settings.tileSet, tileSets, (tileSet) => game.context.changeSettings({ tileSet }))}
  ${switchField(text('dimming'), settings.dimming, (dimming) => game.context.changeSettings({ dimming }))}`;
}

export function showMeAction(game: MarblesView): Action {
  return {
    id: 'show-me',
    label: game.context.translator(messages)('showMe'),
    icon: icons.play,
    disabled: game.context.isReplaying,
    run: () => game.help('showMe'),
  };
}

function menu(game: CampaignView): Action[] {
  const text = game.context.translator(messages);
  const opener = (id: keyof typeof MENU_ICONS): Action => ({
    id,
    label: id === 'levels' ? game.text(id) : text(id),
    icon: MENU_ICONS[id],
    run: () => game.showDialog(`${id}Dialog`),
  });
  if (game.context.room) return [];
  const showMe = showMeAction(game);
  return game.roams
    ? [opener('levels'), opener('profiles'), opener('levelsets'), showMe]
    : [showMe];
}

export function panels(game: CampaignView): Panels {
  return {
    menu: () => menu(game),
    styles: [marblesDialogStyles],
    help: () => renderHelp(game),
    settings: () => renderSettings(game),
    categoryName: (category) => game.context.translator(messages)(category as Difficulty),
    statistics: ['wins', 'score'],
    ending: (rating) => endingOf(game, rating),
  };
}
