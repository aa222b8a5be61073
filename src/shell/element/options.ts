import type { ReactiveElement } from 'lit';
import { pathOf } from '../storage/keys.js';
import { playerOf } from '../storage/player.js';

/** Reads an attribute's text, or a property's value. */
export interface OptionType<Value> {
  fallback: Value;
  /** Completes "Expected …" in the warning for a bad value. */
  expected: string;
  /** Gets the value as text without outer spaces and quotes. Gives undefined for a bad one. */
  read(text: string, raw: unknown): Value | undefined;
}

interface OptionHost extends ReactiveElement {
  reopen(): void;
  complain(message: string): void;
}

export const SWITCHED_OFF = /^(false|off|no|0)$/i;
export const SWITCHED_ON = /^(true|on|yes|1|)$/i;

/** The first choice is the default, unless there is a `fallback`. */
export function choice<const Value extends string, Fallback = Value>(
  values: readonly Value[],
  ...fallback: [Fallback?]
): OptionType<Value | Fallback> {
  return {
    fallback: fallback.length ? (fallback[0] as Fallback) : values[0],
    expected: values.join(', '),
    read: (text) => values.find((value) => value === text.toLowerCase()),
  };
}

export function wholeNumber<Fallback extends number | undefined>(
  least: number,
  most: number,
  fallback: Fallback,
): OptionType<number | Fallback> {
  return {
    fallback,
    expected: `a whole number from ${least} to ${most}`,
    read: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
  };
}

/** On for any value but `false`, `off`, `no` and `0`, since frameworks write `timed="timed"`. */
export function toggle<Fallback extends boolean | undefined>(
  fallback: Fallback,
): OptionType<boolean | Fallback> {
  return { fallback, expected: 'on or off', read: (text) => !SWITCHED_OFF.test(text) };
}

export const anyText: OptionType<string | undefined> = {
  fallback: undefined,
  expected: 'at most 2000 characters',
  read: (text) => (text && text.length <= 2000 ? text : undefined),
};

export const tokenText: OptionType<string | undefined> = {
  fallback: undefined,
  expected: 'a JSON Web Token of at most 7000 characters',
  read: (text) => (/^[\w.-]{1,7000}$/.test(text) ? text : undefined),
};

/** Editors curl the quotes around a value, which makes them part of it. */
function tidy(raw: unknown): string {
  return String(raw)
    .replace(/^[\s"'‘-‟′″«»]+|[\s"'‘-‟′″«»]+$/g, '')
    .trim();
}

/**
 * Declares a property and its attribute. The property always holds a valid value.
 * Changing one that `definesGame`, or changing the player, opens the game anew.
 */
export function option<Value>(
  type: OptionType<Value>,
  { definesGame = true } = {},
): (prototype: object, name: string) => void {
  return (prototype, name) => {
    const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    const values = new WeakMap<object, Value>();
    const current = (element: object): Value => values.get(element) ?? type.fallback;
    const identity = (element: object): string =>
      JSON.stringify([definesGame && current(element), pathOf(playerOf(element))]);
    const accessors: PropertyDescriptor = {
      get(this: OptionHost) {
        return current(this);
      },
      set(this: OptionHost, raw: unknown) {
        const text = tidy(raw ?? '');
        const value = raw === null || raw === undefined ? undefined : type.read(text, raw);
        const isBad = value === undefined && text !== '';
        const before = identity(this);
        values.set(this, value ?? type.fallback);
        if (isBad)
          this.complain(
            `${attribute}="${text.slice(0, 60)}" is ignored. Expected ${type.expected}.`,
          );
        if (before !== identity(this)) this.reopen();
        else this.requestUpdate();
      },
    };
    // React on a server writes `storageKey` as an attribute, which a browser reads in lower case.
    const aliases = { [name.toLowerCase()]: name.toLowerCase(), [name]: attribute };
    for (const [property, spelling] of Object.entries(aliases)) {
      Object.defineProperty(prototype, property, accessors);
      (prototype.constructor as typeof ReactiveElement).createProperty(property, {
        attribute: spelling,
        noAccessor: true,
      });
    }
  };
}
