export type Attributes = Record<string, string | number | boolean | undefined>;

/** The attributes as they are written, without those that are not set. */
export function writtenAttributes(attributes: Attributes): [name: string, value: string][] {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => [name, value === true ? '' : value === false ? 'off' : String(value)]);
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markupOf(tag: string, attributes: Attributes): string {
  const written = writtenAttributes(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`,
  );
  return `<${tag}${written.join('')}></${tag}>`;
}
