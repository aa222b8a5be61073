/**
 * Where the running script's neighbours are, to be put before a name in `import()`. A module has
 * no `currentScript`: its imports are relative to itself, unless its tag names a base.
 */
export function scriptFolder(): string {
  const script = (document.currentScript ??
    document.querySelector(
      'script[type=module][data-base][src*=parlour]',
    )) as HTMLScriptElement | null;
  const address = script?.dataset.base?.replace(/\/?$/, '/') ?? script?.src;
  return address ? new URL('.', new URL(address, document.baseURI)).href : './';
}
