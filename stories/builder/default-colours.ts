// An element's defaults exist only as the fallbacks of `var()` in its styles, so they are read there.

function styleRules(rules: CSSRuleList): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return [rule];
    return rule instanceof CSSGroupingRule ? styleRules(rule.cssRules) : [];
  });
}

/** A pseudo-element cannot be found, but inherits from an element that can. */
function styledBy({ selectorText }: CSSStyleRule, root: ShadowRoot): Element | null {
  return root.querySelector(selectorText.replace(/::(before|after)/g, ''));
}

/** The text up to the bracket that closes one opened before it. */
function untilClosingBracket(text: string): string {
  let depth = 1;
  const end = text.split('').findIndex((character) => {
    if (character === '(') depth++;
    return character === ')' && --depth === 0;
  });
  return text.slice(0, end);
}

/** Of a gradient, the first colour. */
function resolveInside(parent: Element, background: string): string {
  const probe = parent.appendChild(document.createElement('span'));
  probe.style.background = background;
  const { backgroundImage, backgroundColor } = getComputedStyle(probe);
  const colour = /rgba?\(.*?\)/.exec(backgroundImage)?.[0] ?? backgroundColor;
  probe.remove();
  return colour;
}

/** A colour field takes nothing but `#rrggbb`, and a canvas reads every notation. */
function asHex(colour: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const channels = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The colour that a drawn element uses where the page does not set `property`. */
export function defaultColour(root: ShadowRoot, property: string): string | undefined {
  const frame = root.querySelector('.frame');
  // The frame works its own colours out from each other, under the same names without the prefix.
  if (frame && property.startsWith('--parlour-'))
    return asHex(resolveInside(frame, `var(${property.replace('parlour-', '')})`));
  const opening = `var(${property},`;
  const rules = [...root.styleSheets, ...root.adoptedStyleSheets]
    .flatMap(({ cssRules }) => styleRules(cssRules))
    .filter(({ style }) => style.cssText.includes(opening));
  const rule = rules.findLast((candidate) => styledBy(candidate, root)) ?? rules[0];
  const parent = rule && (styledBy(rule, root) ?? root.querySelector(':not(style)'));
  if (!parent) return undefined;
  return asHex(resolveInside(parent, untilClosingBracket(rule.style.cssText.split(opening)[1])));
}
