/**
 * Where the running script's neighbours are, to be put before a name in `import()`. A module has
 * no `currentScript`, but its imports are relative to itself.
 */
export function scriptFolder(): string {
  const script = document.currentScript as HTMLScriptElement | null;
  const address = script?.dataset.base?.replace(/\/?$/, '/') ?? script?.src;
  return address ? new URL('.', new URL(address, document.baseURI)).href : './';
}
