// Draws the pictures of the manifests as SVG. Each is 160 × 100 with its origin in the middle, and may lose its sides.

export type Art = string | Art[];

export function joined(...parts: Art[]): string {
  return parts.map((part) => (typeof part === 'string' ? part : joined(...part))).join('');
}

/** A ground of one colour, lit in the middle. */
export function lit(colour: string): string {
  return `radial-gradient(#fff2, #0003) ${colour}`;
}

export function at(x: number, y: number, turn: number, art: Art, scale = 1): string {
  const changes = (turn ? ` rotate(${turn})` : '') + (scale === 1 ? '' : ` scale(${scale})`);
  return `<g transform="translate(${x} ${y})${changes}">${joined(art)}</g>`;
}

export function box(width: number, height: number, radius: number, fill: string): string {
  return `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

/** A box that casts a shadow. */
export function piece(
  width: number,
  height: number,
  radius: number,
  fill: string,
  face: Art = '',
): string {
  return joined(`<g class="piece">${box(width, height, radius, fill)}</g>`, face);
}

export function tile(size: number, colour: string): string {
  return box(size, size, 2.5, colour) + at(0, 2 - size / 2, 0, box(size - 4, 1.6, 1, '#fff5'));
}

export function shape(path: string, fill: string, stroke?: string, width = 1.5): string {
  return `<path d="${path}" fill="${fill}"${stroke ? ` stroke="${stroke}" stroke-width="${width}"` : ''}/>`;
}

export function label(text: string, fill: string): string {
  return `<text y="4" fill="${fill}">${text}</text>`;
}

/** Draws each character of some rows as a cell of a board. */
export function board(rows: string[], size: number, cell: (character: string) => Art): string {
  const centred = (index: number, count: number): number => (index - (count - 1) / 2) * size;
  const drawRow = (row: string, y: number): Art =>
    [...row].map((character, x) =>
      at(centred(x, row.length), centred(y, rows.length), 0, cell(character)),
    );
  return joined(rows.map(drawRow));
}
