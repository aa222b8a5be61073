import { entryOf } from '../core/manifest.js';
import type { AnyMove, Rules } from '../core/rules.js';
import { ParlourElement } from '../online/index.js';
import {
  addOwnGame,
  addTranslation,
  define,
  option,
  ownGames,
  type ElementKind,
} from '../shell/index.js';
import { checkDefinition } from './check-definition.js';
import type { AnyDefinition, GameDefinition, OptionValue } from './definition.js';
import { KitGame } from './game.js';
import { translations } from './translations.js';
import { kitManifest } from './manifest.js';
import { attributeFor, choicesOf } from './options.js';
import { defineRules } from './rules/define-rules.js';
import { refuseGame } from './rules/members.js';

export interface GameElementClass<Config, State, Move extends AnyMove> {
  new (): ParlourElement<Config, State, Move> & Partial<Config>;
  /** For `verify`: they accept only legal moves. */
  readonly rules: Rules<Config, State, Move>;
  /** The definition's, for the lobby of a room. */
  readonly options: Record<string, readonly OptionValue[]>;
}

function elementFor(definition: AnyDefinition): CustomElementConstructor {
  class KitElement extends ParlourElement {
    static readonly rules = defineRules(definition.rules);
    static readonly options = definition.options ?? {};
    /** For `dailyGame` and the server. */
    static readonly definition = definition;
    static override readonly kind: ElementKind = {
      tag: definition.tag,
      translations,
      choose: () => ({
        name: definition.rules.game,
        game: (context) => new KitGame(context, definition),
      }),
    };
  }
  for (const [name, values] of choicesOf(definition))
    option(attributeFor(values))(KitElement.prototype, name);
  return KitElement;
}

function register(definition: AnyDefinition): void {
  const { tag, texts, picture } = definition;
  for (const [language, own] of Object.entries(definition.translations ?? {})) {
    addTranslation(
      language,
      Object.fromEntries(Object.entries(own).map(([key, text]) => [`${tag}.${key}`, text])),
    );
  }
  addOwnGame({ ...entryOf(kitManifest(definition)), texts: { name: tag, texts }, picture });
}

/** Defines an element with all that Parlour's own games have. It is safe on a server, and safe twice. */
export function defineGame<Config, State, Move extends AnyMove>(
  given: GameDefinition<Config, State, Move>,
): GameElementClass<Config, State, Move> {
  const definition = given as unknown as AnyDefinition;
  checkDefinition(definition);
  const { tag } = definition;
  const element = elementFor(definition);
  const present = globalThis.customElements?.get(tag);
  if (present && !ownGames().has(tag)) refuseGame(`tag "${tag}" is taken by another element.`);
  if (!present) {
    register(definition);
    define(tag, element);
  }
  return (present ?? element) as unknown as GameElementClass<Config, State, Move>;
}
