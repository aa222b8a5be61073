import { messageTable } from '../../../shell/index.js';

export const messages = messageTable('lumine-right-dialogs', {
  setUp: 'Choose a board',
  preset: '{columns}×{rows}, {mines} mines',
  columns: 'Columns',
  rows: 'Rows',
  mines: 'Mines',
  sweeper: 'The sweeper helps',
  layout: 'Kind of board',
  puzzle: 'Puzzle',
  logic: 'No guessing',
  random: 'Random',
  puzzleMeans: 'You never have to guess, but the sweeper gets stuck several times.',
  logicMeans: 'You never have to guess. The sweeper may clear it alone.',
  randomMeans: 'The mines lie by chance, and you may have to guess.',
  play: 'Play',
  badColumns: 'A board has from {least} to {most} columns.',
  badRows: 'A board has from {least} to {most} rows.',
  badMines: 'This board holds from {least} to {most} mines.',
  withSweeper: '{columns}×{rows}, {mines} mines, with the sweeper',
  classic: '{columns}×{rows}, {mines} mines, classic',
  won: 'Field cleared',
  lost: 'That was a mine',
  shareWon: 'Cleared {columns}×{rows} with {mines} mines in {time}.',
  shareLost: 'Hit a mine on {columns}×{rows} with {percent}% cleared.',
  helpGoal:
    'Uncover every safe cell. A number counts the mines in the eight cells around it. Your first click and its neighbours are safe.',
  helpFlag:
    'A flag protects a cell from clicks. Set one with a right-click or a long press, or switch on the flag button and tap.',
  helpChord:
    'When a number has all its flags or swept mines, click it to uncover its other neighbours. This is a chord. A wrong flag makes it fatal.',
  helpSweeperTitle: 'The sweeper',
  helpSweep:
    'The bar passes every four seconds. Where a number equals its covered neighbours, it marks them as swept mines, which are harmless to click.',
  helpClear:
    'Where a number has all its swept mines, the bar uncovers the rest. It never trusts a flag and never guesses. The harder steps are yours.',
  helpStep:
    'When it is stuck, compare two numbers. The first 1 has its mine in two cells that the second also touches, so the third cell is safe.',
  helpScoreTitle: 'Score and hints',
  helpScore:
    'Each cell that your own clicks uncover scores a point. Best times are kept for each board, with and without the sweeper.',
  helpHint: 'A hint marks a safe cell and circles the numbers that prove it.',
  helpKeys:
    'The arrow keys move the cursor. Home, End, Page Up and Page Down take it to an edge. Pinch a board to enlarge it, and drag it or its small overview to look around.',
  helpGamepad:
    'Gamepad: the pad moves, A uncovers, B flags, L and R chord, Y gives a hint, and Start pauses.',
  verdict: 'A quick, steady player clears this board in {time}.',
});
