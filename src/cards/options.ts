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
  pairs?: number;
  pictures?: string;
  opponents?: 'normal' | 'expert';
  players?: string;
  deal: number | undefined;
  draw: 1 | 3 | undefined;
  scoring: 'standard' | 'vegas' | undefined;
  suits: 1 | 2 | 4 | undefined;
  decks: number;
  back: string | undefined;
  faces: string | undefined;
  fourColours: boolean;
  daily: boolean | string;
  room?: string;
}
