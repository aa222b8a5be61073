/** A shortest solution of each built-in level, as `x,y` and the first letter of a direction. */
export const SOLUTIONS = [
  '1,1d 1,4r',
  '1,1d 1,2r 5,2d',
  '3,1l 4,3u 4,1l 3,4u',
  '1,2u 1,1r 4,3u 4,2r',
  '6,1d 6,5r 7,5u 7,4l 1,4r',
  '1,3u 7,4r 9,4d 9,5l 8,5u',
  '5,1r 7,1d 7,2l 5,2r 7,2l 5,2l',
  '6,2l 1,2d 6,3d 2,4d 6,5l 3,5u',
  '7,6l 5,6u 5,1r 3,7u 2,2r 3,1l 3,2u',
  '3,1l 1,1d 1,3r 8,3d 2,3u 9,7l 9,6d 2,1d',
];
