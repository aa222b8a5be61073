import { CATALOGUE } from '../catalogue.js';
import { entryOf } from '../core/manifest.js';
import type { AnyMove, Rules } from '../core/rules.js';
import { ParlourElement } from '../online/index.js';
import {
  addOwnGame,
  addTranslation,
  define,
  fillPlaceholders,
  option,
  ownGames,
  plainName,
  watchDocument,
  type ElementKind,
} from '../shell/index.js';
import { attributeFor } from './attributes.js';
import { checkDefinition } from './check-definition.js';
import type { AnyDefinition, GameDefinition } from './definition.js';
import { KitGame } from './game.js';
import { translations } from './translations.js';
import { kitManifest } from './manifest.js';
import type { OptionKind } from './options.js';
import { defineRules } from './rules/define-rules.js';
import { refuseGame } from './rules/members.js';

export interface GameElementClass<Config, State, Move extends AnyMove> {
  new (): ParlourElement<Config, State, Move> & Partial<Config> & { puzzles: string | undefined };
  /** For `verify`: they accept only legal moves. */
  readonly rules: Rules<Config, State, Move>;
  /** The definition's. */
  readonly options: Record<string, OptionKind>;
}

function elementFor(definition: AnyDefinition): CustomElementConstructor {
  class KitElement extends ParlourElement {
    static readonly rules = defineRules(definition.rules);
    static readonly options = definition.options ?? {};
    /** For `dailyGame`, the server, and the helpers that draw. */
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
  const attributes = Object.entries({ puzzles: String, ...definition.options }) as [
    string,
    OptionKind,
  ][];
  for (const [name, kind] of attributes) option(attributeFor(kind))(KitElement.prototype, name);
  return KitElement;
}

/** Gives the page's own game what the catalogue and the loader give ours. */
function introduce(definition: AnyDefinition, source: object): void {
  const { tag, texts, picture } = definition;
  addOwnGame({ ...entryOf(kitManifest(definition)), texts: { name: tag, texts }, picture, source });
  const tagNamed = (name: string): string | undefined =>
    plainName(name) === tag ? tag : undefined;
  if (globalThis.document) watchDocument(() => fillPlaceholders(tagNamed));
}

/** Defines an element with all that Parlour's own games have. It is safe on a server, and safe twice. */
export function defineGame<Config, State, Move extends AnyMove, Draft = unknown>(
  given: GameDefinition<Config, State, Move, Draft>,
): GameElementClass<Config, State, Move> {
  const definition = given as unknown as AnyDefinition;
  checkDefinition(definition);
  const { tag, rules } = definition;
  const isBuiltIn = CATALOGUE.some((entry) => entry.tag === tag && entry.rules === rules.game);
  const element = elementFor(definition);
  const present = globalThis.customElements?.get(tag);
  if (present && !ownGames().has(tag) && !isBuiltIn)
    refuseGame(`tag "${tag}" is taken by another element.`);
  if (!present) {
    for (const [language, own] of Object.entries(definition.translations ?? {}))
      addTranslation(language, own, tag);
    if (!isBuiltIn) introduce(definition, element);
    define(tag, element);
  }
  return (present ?? element) as unknown as GameElementClass<Config, State, Move>;
}
