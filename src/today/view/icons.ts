/** Path data for a 24 × 24 square, drawn as a line. */
export const icons = {
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7',
  cross: 'M7 7l10 10M17 7L7 17',
  flame:
    'M12 2.5c1 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 01-13 0c0-2 1-4 2.5-5 0 2 1 3 2 3-1-4 0-8 2-10.5z',
  left: 'M14.5 5l-7 7 7 7',
  right: 'M9.5 5l7 7-7 7',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
};
