import { identityOf, pickOptions, type Options } from '../core/identity.js';
import { choice, option, type OptionType } from '../shell/index.js';
import { BACKS } from './view/art/shapes.js';

const gameName: OptionType<string> = {
  fallback: 'klondike',
  expected: 'the name of a game',
  read: (text) => text.toLowerCase() || undefined,
};

export const backOption: OptionType<string | undefined> = {
  fallback: undefined,
  expected: `${Object.keys(BACKS).join(', ')} or a URL`,
  read: (text) => (/[./:]/.test(text) ? text : choice(Object.keys(BACKS)).read(text, text)),
};

export const pictureList: OptionType<string | undefined> = {
  fallback: undefined,
  expected: 'at most 50,000 characters',
  read: (text) => (text && text.length <= 50_000 ? text : undefined),
};

/** The elements whose host has named a game, which the default value of `game` does not tell. */
export const withNamedGame = new WeakSet<object>();

/** Declares the option `game`, and keeps `withNamedGame` up to date. */
export function gameOption(prototype: object, name: string): void {
  const plain = Object.create(prototype);
  option(gameName)(plain, name);
  const { get, set } = Object.getOwnPropertyDescriptor(plain, name)!;
  Object.defineProperty(prototype, name, {
    get,
    set(this: { reopen(): void }, value: unknown) {
      if (!!value !== withNamedGame.has(this)) this.reopen();
      withNamedGame[value ? 'add' : 'delete'](this);
      set!.call(this, value);
    },
  });
}

const ruleOptions: string[] = [];

/** Declares an attribute that fixes the option of its name, in whichever game has one. */
export function ruleOption<Value>(
  type: OptionType<Value>,
): (prototype: object, name: string) => void {
  return (prototype, name) => {
    ruleOptions.push(name);
    option(type)(prototype, name);
  };
}

/** Those that are set. */
export function ruleOptionsOf(element: object): Options {
  return identityOf(pickOptions(element, ruleOptions));
}

export function numberAmong<const Value extends number>(
  ...values: Value[]
): OptionType<Value | undefined> {
  return {
    fallback: undefined,
    expected: values.join(', '),
    read: (text) => values.find((value) => value === Number(text)),
  };
}

export interface CardAttributes {
  game: string;
  seed: string | undefined;
  pictures?: string;
  players?: string;
  decks: number;
  back: string | undefined;
  faces: string | undefined;
  fourColours: boolean;
  daily: boolean | string;
  room?: string;
  contest?: string;
}
