const DIRECTIONS = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** Reads pushes written like `5,6l 2,1r`. */
export function pushes(text) {
  return [...text.matchAll(/(\d+),(\d+)([udlr])/g)].map(([, x, y, letter]) => ({
    type: 'push',
    x: Number(x),
    y: Number(y),
    direction: DIRECTIONS[letter],
  }));
}

export const ORIGINAL_LEVEL_1 = pushes('5,6l 2,1r 4,6u 6,3d 6,6l 4,2l 4,6u 4,2r 4,1d 6,2l 4,6u');
