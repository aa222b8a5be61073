import { makePicture, type Area, type Colour, type Picture } from '../pictures/picture.js';

/** Signs of 3×5 pixels: an octal digit for each row. */
const GLYPHS: Record<string, string | undefined> = Object.fromEntries(
  `A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 K55655 L44447 M57755 N65555 O25552
  P65644 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 075557 126227 271747 371317 455711
  574717 674757 771122 875757 975717 -00700 :02020`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** Just enough drawing for the starter kit, without a DOM. */
export class PixelCanvas {
  readonly picture: Picture;

  constructor({ width, height }: Area, colour: Colour) {
    this.picture = makePicture(width, height, () => colour);
  }

  /** `colourAt` gets places within the area, and leaves a pixel alone by giving undefined. */
  paint(area: Area, colourAt: (x: number, y: number) => Colour | undefined): void {
    const { width, data } = this.picture;
    const pixels = new DataView(data.buffer);
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        const colour = colourAt(x, y);
        if (colour !== undefined) pixels.setUint32(((area.y + y) * width + area.x + x) * 4, colour);
      }
    }
  }

  write(text: string, left: number, y: number, colour: Colour, zoom = 1): void {
    for (const [index, sign] of [...text].entries()) {
      const area = { x: left + 4 * zoom * index, y, width: 3 * zoom, height: 5 * zoom };
      this.paint(area, (x, row) =>
        Number(GLYPHS[sign]?.[Math.floor(row / zoom)]) & (4 >> Math.floor(x / zoom))
          ? colour
          : undefined,
      );
    }
  }
}
