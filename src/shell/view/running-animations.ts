const animations = new WeakMap<ShadowRoot, Set<Animation>>();

/** A browser does not list them once the element has left the page. */
export function runningAnimations({ root }: { root: ShadowRoot }): Set<Animation> {
  if (!animations.has(root)) animations.set(root, new Set());
  return animations.get(root)!;
}

export function stopAnimations(context: { root: ShadowRoot }): void {
  for (const animation of runningAnimations(context)) animation.cancel();
}
