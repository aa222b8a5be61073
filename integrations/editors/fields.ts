import type { Option } from '../../src/core/manifest.js';
import { OFFERS } from '../../src/manifests.js';
import { choices, numberFrom, type Field } from './field.js';
import { DAILY_GAMES, GAMES_PAGE, LEADERBOARD, type Offer } from './offers.js';

const WITH_DAILY_GAME = [...DAILY_GAMES.map(({ name }) => name), 'lumine', LEADERBOARD.name];

function fieldOf(attribute: string, option: Option): Field {
  const { values, range, ...words } = option;
  const { '': unset, ...labels } = values ?? {};
  const games = OFFERS.filter(({ options }) => options[attribute] === option).map(
    ({ name }) => name,
  );
  return {
    attribute,
    games,
    ...words,
    choices: values && choices(unset, labels),
    input: range && numberFrom(...range),
  };
}

/** Games that share an option share its field, and so what the editor has chosen. */
const GAME_FIELDS = [
  ...new Map(
    OFFERS.flatMap(({ options }) =>
      Object.entries(options).map(([name, option]) => [option, name]),
    ),
  ),
].map(([option, attribute]) => fieldOf(attribute, option));

/** `games` and `daily` have controls of their own. */
const FIELDS: Field[] = [
  { attribute: 'games', label: 'Games on the page', help: 'Each gets a card with today’s game.' },
  {
    attribute: 'game',
    games: [LEADERBOARD.name],
    label: 'Which game',
    choices: DAILY_GAMES.map(({ name, title }) => ({
      value: name === 'qombi' ? '' : name,
      label: title,
    })),
  },
  {
    attribute: 'period',
    label: 'Period',
    choices: choices('A day', { week: 'A week', month: 'A month' }),
  },
  {
    attribute: 'options',
    label: 'The game’s other rules',
    help: 'If its daily game has any, as draw=3&scoring=vegas.',
    isAdvanced: true,
  },
  {
    attribute: 'daily',
    games: [...WITH_DAILY_GAME, GAMES_PAGE.name],
    label: 'A new game every day',
    help: 'All visitors get the same game, and can keep a streak.',
  },
  ...GAME_FIELDS,
  {
    attribute: 'theme',
    label: 'Light or dark',
    help: 'Players can still choose their own.',
    choices: choices('As the visitor’s device', {
      light: 'Light',
      dark: 'Dark',
      contrast: 'High contrast',
    }),
  },
  {
    attribute: 'sound',
    label: 'Sound',
    choices: choices('Off at first', { beep: 'Simple beeps', rich: 'Full sound' }),
    isAdvanced: true,
  },
  {
    attribute: 'controls',
    label: 'Toolbar',
    choices: choices('All buttons', { minimal: 'Only the game’s own', none: 'Hidden' }),
    isAdvanced: true,
  },
  {
    attribute: 'day',
    games: WITH_DAILY_GAME,
    label: 'A past day’s game',
    help: 'Shows the daily game of that day in place of today’s.',
    input: { type: 'date' },
    isAdvanced: true,
  },
  {
    attribute: 'server',
    label: 'Your Parlour server',
    help: 'Its address, for leaderboards, contests and playing with friends.',
    isAdvanced: true,
  },
  {
    attribute: 'contest',
    label: 'Contest',
    help: 'Its id, from the desk of your Parlour server.',
    isAdvanced: true,
  },
  {
    attribute: 'count-plays',
    label: 'Count plays',
    help: 'Your Parlour server adds them up for its desk. Nobody is identified.',
    choices: choices('No', { on: 'Yes' }),
    isAdvanced: true,
  },
  {
    attribute: 'href',
    label: 'Open games on their own pages',
    help: 'Their address, in which {game} stands for the game’s name. If empty, games open in place.',
    isAdvanced: true,
  },
  {
    attribute: 'archive',
    label: 'Limit the archive',
    help: 'A number of days, a first day such as 2027-01-05, or off. If empty, all past days are open.',
    isAdvanced: true,
  },
  {
    attribute: 'offline',
    label: 'Fetch the games ahead',
    help: 'They then open without a network, as long as the page stays open.',
    choices: choices('No', { on: 'Yes' }),
    isAdvanced: true,
  },
  {
    attribute: 'seed',
    label: 'Shuffle word',
    help: 'The same word gives the same game everywhere. With daily games, it gives your site a series of its own.',
    isAdvanced: true,
  },
  {
    attribute: 'lang',
    label: 'Language',
    help: 'A code such as de. If empty, the language of your page.',
    isAdvanced: true,
  },
  {
    attribute: 'persist',
    label: 'Remember progress',
    help: 'It is kept in the visitor’s browser.',
    choices: choices('Yes', { off: 'No' }),
    isAdvanced: true,
  },
  {
    attribute: 'storage-key',
    label: 'Keep progress apart',
    help: 'Games with different words here share no saves or statistics.',
    isAdvanced: true,
  },
];

/** The fields that apply to an offer, given the attributes that the manifest lists for its element. */
export function fieldsOf({ name }: Offer, attributes: { name: string }[]): Field[] {
  const known = new Set(attributes.map((attribute) => attribute.name));
  const own = Object.keys(OFFERS.find((offer) => offer.name === name)?.options ?? {});
  const fields = FIELDS.filter(
    ({ attribute, games }) => known.has(attribute) && (games?.includes(name) ?? true),
  );
  const ordered = own.map((attribute) => fields.find((field) => field.attribute === attribute)!);
  return fields.map((field) => (GAME_FIELDS.includes(field) ? ordered.shift()! : field));
}

/** The games that a games page lists unless it is told otherwise. */
export function usualGames(attributes: { name: string; default?: string }[]): string[] {
  return attributes.find(({ name }) => name === 'games')!.default!.match(/\w+/g)!;
}
