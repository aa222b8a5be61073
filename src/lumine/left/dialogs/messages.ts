import { messageTable } from '../../../shell/index.js';

export const messages = messageTable('lumine-left-dialogs', {
  over: 'The well is full',
  share: 'Score {score}, level {level}, squares {blawks}.',
  standard: 'Standard tempos',
  tempo: 'Tempo {bpm}',
  repeatDelay: 'Delay before a held key repeats',
  repeatSpeed: 'Speed of a held key',
  buttons: 'On-screen buttons',
  music: 'Music, with rich sound',
  helpPiece:
    'Move and rotate each piece as it falls. When one half lands, the other falls on. The game ends when a block rests above the well.',
  helpBlawk:
    'Four blocks of one colour make a square, which the original game calls a BLAWK. Squares overlap: these six blocks are two.',
  helpSweep:
    'The bar sweeps the squares that it passes, and they vanish where they end. Of a square made under the bar only the part ahead is swept, for no points.',
  helpBomb:
    'A bomb in a square takes along all blocks of its colour that are joined to it. Those score nothing.',
  helpLevels:
    'Every {blocks} blocks erased bring a new level and faster pieces. Every second level brings a new skin and tempo.',
  points: 'Points',
  event: 'For',
  pointsRow: 'Each row that you drop a piece',
  pointsBlawk: 'Each square erased',
  pointsMany: 'Each square, if one pass erases four or more',
  pointsOneColour: 'Only one colour left, once a pass',
  pointsAllClear: 'No block left',
  helpTouch: 'Touch: drag to move, tap to rotate, and flick down to drop.',
  helpGamepad:
    'Gamepad: the pad moves and up drops, A and B rotate, L and R slam, and Start pauses.',
  verdict: 'The computer scores {score} with the first {pieces} of the same pieces.',
  pieces: 'Pieces',
});
