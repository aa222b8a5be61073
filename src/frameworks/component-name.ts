/** `qombi-game` gives `QombiGame`. */
export function componentName(tag: string): string {
  return camelCase(`-${tag}`);
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
