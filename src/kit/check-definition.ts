import { CATALOGUE, TAGS } from '../catalogue.js';
import { isObject, quote } from '../core/checks.js';
import { ParlourElement } from '../online/index.js';
import type { AnyDefinition } from './definition.js';
import {
  A_FUNCTION,
  A_TEXT,
  AN_OBJECT,
  checkMembers,
  optional,
  refuseGame,
  type Demand,
} from './rules/members.js';
import { faultInJson } from './rules/json.js';

const UNITS = ['points', 'moves', 'penalty', 'seconds', 'more', 'fewer'];
const SHELL_ACTIONS = ['undo', 'new-game', 'pause', 'sound', 'help', 'settings', 'menu'];
/** Attributes that the shell keeps for itself, though no element has them as members. */
const RESERVED = /^(class|for)$/;

const isTag = (tag: unknown): boolean =>
  typeof tag === 'string' && /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(tag);
const isStyle = (style: unknown): boolean => isObject(style) && typeof style.cssText === 'string';
const isMessage = (text: unknown): boolean =>
  typeof (isObject(text) ? text.other : text) === 'string';

const DEMANDS: Record<keyof AnyDefinition, Demand> = {
  tag: ['a name in lower case with a hyphen, such as "lights-out"', isTag],
  rules: AN_OBJECT,
  texts: AN_OBJECT,
  render: A_FUNCTION,
  translations: optional(AN_OBJECT),
  styles: optional([
    'a css template, or a list of them',
    (styles) => [styles].flat().every(isStyle),
  ]),
  options: optional(AN_OBJECT),
  daily: optional(A_FUNCTION),
  puzzles: optional(AN_OBJECT),
  draft: optional(['plain JSON', (draft) => !faultInJson(draft)]),
  typed: optional(A_FUNCTION),
  swiped: optional(A_FUNCTION),
  hint: optional(A_FUNCTION),
  actions: optional(AN_OBJECT),
  help: optional(A_FUNCTION),
  announce: optional(A_FUNCTION),
  sound: optional(A_FUNCTION),
  unit: optional([`one of ${UNITS.join(', ')}`, (unit) => UNITS.includes(unit as string)]),
  result: optional(A_FUNCTION),
  automatic: optional(A_FUNCTION),
  picture: optional(['an svg template', isObject]),
};

const A_MESSAGE: Demand = ['a text, or an object of plural forms with `other`', isMessage];
const VALUES: Demand = [
  'a list of texts, numbers or booleans, or String',
  (values) =>
    values === String ||
    (Array.isArray(values) &&
      values.length > 0 &&
      values.every((value) => /^(string|number|boolean)$/.test(typeof value))),
];
const KEYS: Demand = [
  'a list of keys',
  (keys) => Array.isArray(keys) && keys.every((key) => typeof key === 'string'),
];

function checkEach(path: string, members: object, demand: Demand): void {
  checkMembers(
    path,
    members,
    Object.fromEntries(Object.keys(members).map((name) => [name, demand])),
  );
}

function checkNames(tag: string, game: string): void {
  const [free, taken] = [true, undefined].map((is) =>
    CATALOGUE.filter(({ isOnKit }) => isOnKit === is),
  );
  if (TAGS.includes(tag) && !free.some((entry) => entry.tag === tag))
    refuseGame(`tag ${quote(tag)} is one of Parlour's own.`);
  if (taken.some(({ rules }) => rules === game))
    refuseGame(`rules.game ${quote(game)} is one of Parlour's own.`);
}

function checkOptions(options: object): void {
  checkEach('options.', options, VALUES);
  for (const name of Object.keys(options)) {
    if (!/^[a-z][a-zA-Z\d]*$/.test(name)) refuseGame(`options.${name} needs a name in camel case.`);
    if (name in ParlourElement.prototype || RESERVED.test(name))
      refuseGame(`options.${name} has the name of something that every element has.`);
  }
}

function checkActions(actions: NonNullable<AnyDefinition['actions']>): void {
  for (const [name, action] of Object.entries(actions)) {
    if (SHELL_ACTIONS.includes(name))
      refuseGame(`actions.${name} has the name of an action that every game has.`);
    checkMembers(`actions.${name}.`, action, {
      run: A_FUNCTION,
      disabled: optional(A_FUNCTION),
      pressed: optional(A_FUNCTION),
      keys: optional(KEYS),
    });
  }
}

/** Throws an error that names the first member which is wrong. `defineRules` checks the rules. */
export function checkDefinition(definition: AnyDefinition): void {
  checkMembers('', { definition }, { definition: AN_OBJECT });
  const unknown = Object.keys(definition).find((name) => !Object.hasOwn(DEMANDS, name));
  if (unknown)
    refuseGame(
      `${quote(unknown)} is no member of a game. Expected ${Object.keys(DEMANDS).join(', ')}.`,
    );
  checkMembers('', definition, DEMANDS);
  const {
    tag,
    rules,
    unit,
    hint,
    texts,
    translations = {},
    options = {},
    actions = {},
  } = definition;
  checkNames(tag, rules.game);
  checkMembers('texts.', texts, { title: A_TEXT, goal: A_TEXT });
  checkEach('texts.', texts, A_MESSAGE);
  checkEach('translations.', translations, AN_OBJECT);
  for (const [language, own] of Object.entries(translations))
    checkEach(`translations.${language}.`, own, A_MESSAGE);
  if (unit === 'more' || unit === 'fewer') checkMembers('texts.', texts, { unit: A_MESSAGE });
  if (hint && !rules.hints) refuseGame('hint needs rules.hints, which marks a game as helped.');
  if (hint && actions.hint) refuseGame('actions.hint has the name of the action that hint makes.');
  checkOptions(options);
  checkActions(actions);
}
