import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { colourName } from '../../../src/qombi/dialogs/colour-name.ts';
import { PALETTES } from '../../../src/qombi/options.ts';

const LUMINANCE = [0.2126, 0.7152, 0.0722];

/** Linear RGB as it is seen: Machado, Oliveira and Fernandes (2009), at full severity. */
// prettier-ignore
const EYES = {
  standard: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protan: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deutan: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritan: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
  achromat: [LUMINANCE, LUMINANCE, LUMINANCE],
};
const TO_WHITE_RELATIVE_XYZ = [[0.434, 0.376, 0.19], LUMINANCE, [0.018, 0.109, 0.873]];
/** In CIELAB units, where about 2 is just noticeable. */
const CLEARLY_APART = 22;

const dot = (row, vector) =>
  row.reduce((total, weight, index) => total + weight * vector[index], 0);

function linear(colour) {
  return [1, 3, 5]
    .map((start) => parseInt(colour.slice(start, start + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

function seenAsLab(colour, eyes) {
  const seen = eyes.map((row) => Math.max(0, dot(row, linear(colour))));
  const [x, y, z] = TO_WHITE_RELATIVE_XYZ.map((row) => dot(row, seen)).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function leastDistance(palette, eyes) {
  const points = palette.map(([, colour]) => seenAsLab(colour, eyes));
  return Math.min(
    ...points.map((point, index) =>
      Math.hypot(...point.map((value, axis) => value - points[(index + 1) % 3][axis])),
    ),
  );
}

describe('Qombi palettes', () => {
  for (const [name, palette] of Object.entries(PALETTES)) {
    it(`${name} stays apart for those eyes, shows on paper, and names its colours truly`, (context) => {
      const [own, standard] = [palette, PALETTES.standard].map((inks) =>
        leastDistance(inks, EYES[name]),
      );
      context.diagnostic(
        `least distance ${own.toFixed(0)}; the standard palette's ${standard.toFixed(0)}`,
      );
      assert.ok(own > CLEARLY_APART && (name === 'standard' || own > standard));
      for (const [word, colour] of palette) {
        assert.ok(1.04 / (dot(LUMINANCE, linear(colour)) + 0.05) >= 3, `${colour} is too pale`);
        assert.equal(colourName(colour), word);
      }
    });
  }
});
