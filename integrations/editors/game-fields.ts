import { choices, numberFrom, type Field } from './field.js';

const PLAYER_CHOOSES = 'The player chooses';
const FIXED_SWITCH = choices(PLAYER_CHOOSES, { on: 'Always', off: 'Never' });
const SWITCH = choices('No', { on: 'Yes' });

function only(games: string[], fields: Field[]): Field[] {
  return fields.map((field) => ({ ...field, games }));
}

const QOMBI = only(
  ['qombi'],
  [
    { attribute: 'timed', label: 'Against the clock', choices: FIXED_SWITCH },
    {
      attribute: 'learn',
      label: 'Advice while playing',
      help: 'Games with advice are not counted.',
      choices: FIXED_SWITCH,
    },
    {
      attribute: 'palette',
      label: 'Card colours',
      help: 'Other sets help colour-blind players.',
      choices: choices('Standard', {
        protan: 'For red-blindness',
        deutan: 'For green-blindness',
        tritan: 'For blue-blindness',
        achromat: 'For no colour vision',
      }),
    },
    {
      attribute: 'marks',
      label: 'Colour marks',
      help: 'A mark on each card tells its colour.',
      choices: SWITCH,
      isAdvanced: true,
    },
    {
      attribute: 'auto-commit',
      label: 'Take cards at once',
      help: 'Three cards are taken as soon as the third is picked.',
      choices: SWITCH,
      isAdvanced: true,
    },
    {
      attribute: 'face',
      label: 'Card paper',
      choices: choices('Plain', { linen: 'Linen', framed: 'Framed', dotted: 'Dotted' }),
      isAdvanced: true,
    },
    {
      attribute: 'back',
      label: 'Card backs',
      choices: choices('Lattice', { stripes: 'Stripes', rings: 'Rings', checks: 'Checks' }),
      isAdvanced: true,
    },
    {
      attribute: 'highlight',
      label: 'A picked card',
      choices: choices('Has a ring', {
        lift: 'Lifts',
        glow: 'Glows',
        corner: 'Has a marked corner',
      }),
      isAdvanced: true,
    },
    {
      attribute: 'size',
      label: 'Card size',
      choices: choices('Large', { medium: 'Medium', small: 'Small' }),
      isAdvanced: true,
    },
  ],
);

const QUIMBEE = only(
  ['quimbee'],
  [
    {
      attribute: 'players',
      label: 'Players',
      help: 'Up to six names between commas. Write bot, bot:easy or bot:expert for a computer player.',
    },
    {
      attribute: 'level',
      label: 'Columns on the score sheet',
      help: 'More columns make a longer game.',
      choices: choices(PLAYER_CHOOSES, { 1: 'One', 2: 'Two', 3: 'Three', 4: 'Four' }),
    },
    {
      attribute: 'coach',
      label: 'Coach',
      help: 'Gives advice. Coached games set no record.',
      choices: FIXED_SWITCH,
    },
  ],
);

const BLOCKS = only(
  ['blocks', 'lumine'],
  [
    {
      attribute: 'bpm',
      label: 'Tempo',
      help: 'Beats a minute, from 30 to 300. If empty, each skin has its own.',
      input: numberFrom(30, 300),
    },
    {
      attribute: 'skin',
      label: 'Your own skin',
      help: 'The address of a .Lspec or .lskin file, or several between spaces.',
      isAdvanced: true,
    },
  ],
);

const MINES = only(
  ['mines', 'lumine'],
  [
    {
      attribute: 'columns',
      label: 'Cells across',
      help: 'From 8 to 30.',
      input: numberFrom(8, 30),
    },
    { attribute: 'rows', label: 'Cells down', help: 'From 8 to 16.', input: numberFrom(8, 16) },
    {
      attribute: 'mines',
      label: 'Mines',
      help: 'At most nine fewer than the cells.',
      input: numberFrom(1),
    },
    {
      attribute: 'sweeper',
      label: 'Sweeping bar',
      help: 'Without it, this is the classic game.',
      choices: FIXED_SWITCH,
    },
    {
      attribute: 'layout',
      label: 'Guessing',
      choices: choices(PLAYER_CHOOSES, {
        puzzle: 'Never needed, and the sweeper needs you',
        logic: 'Never needed',
        random: 'May be needed',
      }),
    },
  ],
);

const MARBLES = only(
  ['marbles'],
  [
    {
      attribute: 'difficulty',
      label: 'Difficulty',
      choices: choices(PLAYER_CHOOSES, {
        easy: 'Easy',
        normal: 'Normal',
        hard: 'Hard',
        brainstorm: 'Brainstorm',
        training: 'Training',
      }),
    },
    {
      attribute: 'level',
      label: 'Only this level',
      help: 'Its number, from 1. If empty, players work through all levels.',
      input: numberFrom(1),
    },
    {
      attribute: 'src',
      label: 'Your own levels',
      help: 'The address of a levelset file.',
      isAdvanced: true,
    },
    {
      attribute: 'profile',
      label: 'Player profile',
      help: 'Progress is kept under this name.',
      isAdvanced: true,
    },
    {
      attribute: 'editor',
      label: 'Show the level editor',
      help: 'Visitors build levels of their own.',
      choices: SWITCH,
      isAdvanced: true,
    },
  ],
);

const CARD_GAMES: Field[] = [
  {
    attribute: 'draw',
    games: ['klondike'],
    label: 'Cards drawn at a time',
    help: 'Three is harder.',
    choices: choices(PLAYER_CHOOSES, { 1: 'One', 3: 'Three' }),
  },
  {
    attribute: 'scoring',
    games: ['klondike'],
    label: 'Scoring',
    choices: choices(PLAYER_CHOOSES, { standard: 'Standard', vegas: 'Vegas' }),
  },
  {
    attribute: 'deal',
    games: ['freecell', 'klondike', 'spider', 'pyramid', 'tripeaks'],
    label: 'Only this deal',
    help: 'Its number, from 1 to 1,000,000. FreeCell has the classic deals.',
    input: numberFrom(1, 1_000_000),
  },
  {
    attribute: 'suits',
    games: ['spider'],
    label: 'Suits',
    help: 'More suits are harder.',
    choices: choices(PLAYER_CHOOSES, { 1: 'One', 2: 'Two', 4: 'Four' }),
  },
  {
    attribute: 'opponents',
    games: ['hearts'],
    label: 'Computer players',
    choices: choices(PLAYER_CHOOSES, { normal: 'Normal', expert: 'Expert' }),
  },
  {
    attribute: 'players',
    games: ['hearts'],
    label: 'Their names',
    help: 'Three names between commas.',
  },
  {
    attribute: 'pictures',
    games: ['memory'],
    label: 'Pictures',
    help: 'Each makes a pair: its address, a space and its name, with | between pictures. If empty, playing cards are used.',
  },
  {
    attribute: 'pairs',
    games: ['memory'],
    label: 'Pairs',
    help: 'From 2 to 26. If empty, one for each picture up to 12, or else 8.',
    input: numberFrom(2, 26),
  },
  {
    attribute: 'decks',
    games: ['sandbox'],
    label: 'Decks',
    help: 'From 1 to 16.',
    input: numberFrom(1, 16),
  },
];

const CARD_LOOKS = only(
  ['klondike', 'freecell', 'spider', 'hearts', 'pyramid', 'tripeaks', 'memory', 'sandbox'],
  [
    {
      attribute: 'back',
      label: 'Card backs',
      choices: choices('Crimson', { navy: 'Navy', plum: 'Plum', amber: 'Amber' }),
    },
    {
      attribute: 'four-colours',
      label: 'Four suit colours',
      help: 'Green clubs and blue diamonds.',
      choices: SWITCH,
    },
    {
      attribute: 'faces',
      label: 'Your own card pictures',
      help: 'Their address, in which {card} stands for a code such as QH.',
      isAdvanced: true,
    },
  ],
);

export const GAME_FIELDS: Field[] = [
  ...QOMBI,
  ...QUIMBEE,
  ...BLOCKS,
  ...MINES,
  ...MARBLES,
  ...CARD_GAMES,
  ...CARD_LOOKS,
];
