import { decodeImage } from '../../src/lumine/formats/pictures/decode-image.ts';

export const PIXELS_PER_POINT = 2;

function luminance([red, green, blue]) {
  const [r, g, b] = [red, green, blue]
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

export async function pictureOf(page) {
  return decodeImage(await page.screenshot({ optimizeForSpeed: true }));
}

/** The luminance of each pixel in a box, darkest first. */
export function luminancesIn({ data, width }, box) {
  const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((edge) =>
    Math.round(edge * PIXELS_PER_POINT),
  );
  const values = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) values.push(luminance(data.subarray(4 * (y * width + x))));
  }
  return values.sort((first, second) => first - second);
}

/** Between the background, which most pixels are, and the pixel that is furthest from it. */
export function contrastIn(picture, box) {
  const values = luminancesIn(picture, box).map((value) => value + 0.05);
  const background = values[values.length >> 1];
  return Math.max(background / values[0], values.at(-1) / background);
}

/** Runs in the page: each text that shows in a game, but for those of disabled controls. */
export function visibleTexts() {
  const games = [...document.querySelectorAll(':defined')].filter((node) => node.shadowRoot);
  return games.flatMap((game) =>
    [...game.shadowRoot.querySelectorAll('.frame *'), ...game.querySelectorAll('*')].flatMap(
      (node) => {
        if (node.closest('[aria-disabled=true], :disabled, .spoken, svg')) return [];
        const { fontSize, fontWeight } = getComputedStyle(node);
        const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
        const texts = [...node.childNodes].filter((child) =>
          /[\p{L}\d]/u.test(child.nodeType === 3 ? child.data : ''),
        );
        return texts.flatMap((text) => {
          const range = new Range();
          range.selectNode(text);
          const box = [...range.getClientRects()].find(({ width }) => width > 3)?.toJSON();
          const top =
            box &&
            node.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
          const name = `${game.localName}: ${text.data.trim()}`;
          return top === node ? [{ name, box, needs: isLarge ? 3 : 4.5 }] : [];
        });
      },
    ),
  );
}
