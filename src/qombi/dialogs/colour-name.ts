/** Each name with the hue, in degrees, at which it ends. */
const HUES: [name: string, end: number][] = [
  ['red', 15],
  ['orange', 45],
  ['yellow', 70],
  ['green', 160],
  ['teal', 195],
  ['blue', 255],
  ['purple', 305],
  ['pink', 345],
  ['red', 360],
];
const LEAST_CHROMA = 36;
const LIGHTEST_BLACK = 70;

/** The nearest everyday name of a `#rrggbb` colour, as a key of the game's messages. */
export function colourName(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  const most = Math.max(red, green, blue);
  if (most - Math.min(red, green, blue) < LEAST_CHROMA)
    return most < LIGHTEST_BLACK ? 'black' : 'grey';
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return HUES.find(([, end]) => hue < end)![0];
}
