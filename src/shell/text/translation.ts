import { pageWide, type Message } from '../page/page-wide.js';

export type MessageValues = Record<string, string | number>;

/** English texts. Other languages give the same keys, as `name.key`. */
export interface MessageTable<Key extends string = string> {
  name: string;
  texts: Record<Key, Message>;
}

export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;
export type KeyOf<Table> = Table extends MessageTable<infer Key> ? Key : never;

const registered = pageWide.messages;

export function messageTable<Key extends string>(
  name: string,
  texts: Record<Key, Message>,
): MessageTable<Key> {
  return { name, texts };
}

/** Adds a language, or changes messages of one: `registerMessages('en', { 'shell.help': 'Rules' })`. */
export function registerMessages(language: string, messages: Record<string, Message>): void {
  const key = language.toLowerCase();
  registered[key] = { ...registered[key], ...messages };
  pageWide.events.dispatchEvent(new Event('messages'));
}

/** Each render asks. */
const canonicalTags = new Map<string, string>();

function canonical(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replace('_', '-').replace(/[^\w-]/g, ''))[0].toLowerCase();
  } catch {
    return 'en';
  }
}

/** The nearest `lang`, also from beyond a shadow root, if it is one that `Intl` accepts. */
export function languageOf(element: Element): string {
  const marked = element.closest('[lang]:not([lang=""])');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (!marked) return host instanceof Element ? languageOf(host) : 'en';
  const tag = marked.getAttribute('lang')!;
  if (!canonicalTags.has(tag)) canonicalTags.set(tag, canonical(tag));
  return canonicalTags.get(tag)!;
}

export function formatNumber(language: string, number: number): string {
  // Setting up `Intl` takes milliseconds, which most first frames can do without.
  return Number.isInteger(number) && Math.abs(number) < 1000
    ? `${number}`
    : number.toLocaleString(language);
}

/** The language in which a message is had: the one asked for, its general form, or English. */
export function languageFor(language: string, id: string): string {
  if (registered[language]?.[id]) return language;
  return language.includes('-') ? languageFor(language.split('-')[0], id) : 'en';
}

/** Making one takes far longer than all else in a translation. */
const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralForm(language: string, count: number): Intl.LDMLPluralRule {
  return (pluralRules[language] ??= new Intl.PluralRules(language)).select(count);
}

export function translate<Key extends string>(
  language: string,
  table: MessageTable<Key>,
  key: Key,
  values: MessageValues = {},
): string {
  const id = `${table.name}.${key}`;
  const source = languageFor(language, id);
  const message = registered[source]?.[id] ?? table.texts[key];
  const text =
    typeof message === 'string'
      ? message
      : (message[pluralForm(source, +values.count)] ?? message.other);
  if (!text.includes('{')) return text;
  return text.replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? formatNumber(language, value) : value;
  });
}
