import { DIRECTIONS } from '../../core/directions.js';
import {
  ARROW_KEYS,
  HINT_ICON,
  newGameAction,
  type Action,
  type KeyOf,
} from '../../shell/index.js';
import type { LateAction } from '../dialogs/index.js';
import type { messages } from '../messages.js';
import { POSITIONS, ROLLS, VALUES } from '../rules/dice.js';
import { jeopardyOffers } from '../rules/quimbee.js';
import type { QuimbeeBoard } from './board.js';

type Label = KeyOf<typeof messages>;

const EYE = 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5';

const ICONS: Partial<Record<Label, string>> = {
  players: 'M9 5a3 3 0 100 6 3 3 0 000-6M3 19c1-7 11-7 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 5',
  coach: HINT_ICON,
  saves: 'M6 3h12v18l-6-5-6 5z',
  end: 'M5 21V4h14l-3 4.5 3 4.5H5',
  unlockOne: 'M5 11h14v9H5zM8 11V7a4 4 0 018-1',
  preview: EYE,
  alwaysPreview: `${EYE}M5 21h14`,
};

function togglePreview(game: QuimbeeBoard): void {
  const { name } = game.state.players[game.state.current];
  const others = game.settings.previewFor.filter((other) => other !== name);
  game.context.changeSettings({ previewFor: game.alwaysPreviews ? others : [...others, name] });
}

/** Why the dice cannot be locked or rolled now. */
export function diceRefusal({ state, text, isPersonsTurn }: QuimbeeBoard): string | undefined {
  if (!isPersonsTurn) return undefined;
  return state.rolls >= ROLLS ? text('noRolls') : state.rolls ? undefined : text('rollFirst');
}

function valueAction(game: QuimbeeBoard, value: number): Action {
  const { locks, state } = game;
  return {
    id: `lock-${value}`,
    label: game.text(locks.unlocking ? 'unlock' : 'lock', { value }),
    keys: [String(value)],
    place: 'board',
    disabled: !locks.canChange || !state.dice.includes(value),
    refusal: locks.canChange ? game.text('noSuchDie', { value }) : diceRefusal(game),
    run: () => locks.pickValue(value),
  };
}

export function actionsOf(game: QuimbeeBoard): Action[] {
  const { context, state, locks, cursor, attributes, isPersonsTurn, isBotsTurn } = game;
  const offers = jeopardyOffers(state);
  const action = (
    id: Label,
    key: string,
    enabled: unknown,
    run: () => void,
    more?: Partial<Action>,
  ): Action => ({
    id,
    label: game.text(id),
    icon: ICONS[id],
    keys: [key],
    place: 'board',
    disabled: !enabled,
    run,
    ...more,
  });
  const late = (id: LateAction) => (): void =>
    void context.attempt(async () => (await import('../dialogs/index.js')).runAction(game, id));
  const roll = (): void => {
    if (isBotsTurn) game.bots.skip();
    else game.context.play({ type: 'roll', keep: locks.positions });
  };
  const jeopardy = offers[1]
    ? late('jeopardy')
    : () => game.context.play({ type: 'jeopardy', value: offers[0] });
  const startUnlocking = (): void => {
    locks.unlocking = !locks.unlocking;
    context.requestUpdate();
  };
  const canSetUp =
    !context.occasion &&
    !(attributes.players && attributes.level && attributes.coach !== undefined);
  const refusal = diceRefusal(game);
  // No key may make two moves by bouncing.
  const meaning = String(context.match.moves.length);
  const toolbar = { place: 'toolbar' } as const;
  return [
    action('roll', ' ', isBotsTurn || (isPersonsTurn && state.rolls < ROLLS), roll, {
      refusal,
      meaning,
    }),
    action('jeopardy', 'j', isPersonsTurn && offers.length, jeopardy, {
      refusal: game.text('noJeopardy'),
      meaning,
    }),
    ...VALUES.map((value) => valueAction(game, value)),
    action('lockAll', 'a', locks.canChange, () => locks.change({ locked: POSITIONS }), { refusal }),
    action('lockNone', '0', locks.canChange, () => locks.change({ locked: [], values: [] }), {
      refusal,
    }),
    action('unlockOne', 'u', locks.canChange, startUnlocking, {
      pressed: locks.unlocking,
      refusal,
    }),
    action('preview', 'p', isPersonsTurn, () => locks.change({ preview: !locks.preview }), {
      pressed: locks.preview,
    }),
    action('alwaysPreview', 's', isPersonsTurn, () => togglePreview(game), {
      pressed: game.alwaysPreviews,
    }),
    ...DIRECTIONS.map((way) =>
      action(way, ARROW_KEYS[way], true, () => cursor.step(way), { repeats: true }),
    ),
    action('enter', 'Enter', isPersonsTurn, () => cursor.enter(), { meaning }),
    state.coach &&
      action('coach', 'c', isPersonsTurn && state.rolls, late('coach'), { ...toolbar, refusal }),
    canSetUp && action('players', 'g', true, late('players'), toolbar),
    newGameAction(context),
    !context.room && action('saves', 'F1', true, late('saves'), { place: 'menu' }),
    !context.room && action('end', 'F10', context.match.underway, late('end'), { place: 'menu' }),
  ].filter((entry) => !!entry);
}
