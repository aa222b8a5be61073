import type { Doorway, Showing } from '../shell/index.js';
import { CHOOSER, findPick } from './chooser/pick.js';
import type { LumineAttributes, Mode } from './options.js';

const RULES: Record<Mode, string> = { left: 'lumineLeft', right: 'lumineRight' };

export function modeOfRules(name: unknown): Mode | undefined {
  return (['left', 'right'] as const).find((mode) => RULES[mode] === name);
}

/** The game that the host has fixed or the player has picked, and otherwise the choice. */
export async function chooseShowing(
  attributes: LumineAttributes,
  doorway: Doorway,
): Promise<Showing> {
  const fixed = attributes.contest ? 'right' : attributes.mode;
  const [mode, pick] = fixed ? [fixed] : await findPick(doorway);
  if (mode !== 'left' && mode !== 'right') {
    const { Chooser } = await import('./chooser/screen.js');
    return { name: CHOOSER, screen: (context) => new Chooser(context, pick!) };
  }
  const Chosen =
    mode === 'left'
      ? (await import('./left/game.js')).LeftGame
      : (await import('./right/game.js')).RightGame;
  const goBack = pick && ((): void => pick('none'));
  return { name: RULES[mode], game: (context) => new Chosen(context, attributes, goBack) };
}
