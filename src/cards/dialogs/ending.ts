import { statesOf } from '../../core/timeline.js';
import type { Rating } from '../../core/rating.js';
import { formatDuration } from '../../shell/index.js';
import type { Ending } from '../../shell/late.js';
import type { RuledView } from '../ruled/model.js';
import { Table } from '../rules/table-rules.js';
import { messages } from './messages.js';
import { describeChoices } from './options.js';

function verdictOf(game: RuledView, table: Table, { yardstick }: Rating): string {
  const { context, definition } = game;
  const text = context.translator(messages);
  if (definition.texts.verdict) return game.word(['verdict', { yardstick }]);
  const isForPoints = (definition.feat?.(table).unit ?? 'points') === 'points';
  return text(isForPoints ? 'target' : 'par', { yardstick });
}

function shareOf(game: RuledView, table: Table): string | undefined {
  const { definition, context } = game;
  const text = context.translator(messages);
  const feat = definition.feat?.(table);
  if (feat?.unit === 'penalty') return text('sharePenalty', { count: feat.value });
  if (feat?.unit !== 'moves') return undefined;
  const name = definition.dealName?.(table);
  const choices = Object.entries(table.config).filter(
    ([option, value]) => option !== 'deal' && typeof value !== 'boolean',
  );
  const options = choices.length || !name ? [describeChoices(game, choices)] : [];
  const deal = [...(name ? [game.word(name)] : []), ...options].join(', ');
  const time = formatDuration(context.match.elapsed / 1000);
  return text(context.match.outcome === 'lost' ? 'shareLost' : 'shareWon', {
    deal,
    time,
    count: feat.value,
  });
}

function figuresOf(game: RuledView, table: Table): Ending['figures'] {
  const { definition, context } = game;
  const results = definition.results?.(table);
  if (results) return results.map(([label, value]) => [game.word(label), value]);
  const figures: Ending['figures'] = [
    [context.text('time'), formatDuration(context.match.elapsed / 1000)],
  ];
  const showsScore =
    definition.feat &&
    definition.feat(table).unit !== 'points' &&
    definition.statistics?.includes('score');
  return showsScore ? [...figures, [context.text('score'), context.match.score]] : figures;
}

export function ending(game: RuledView, rating?: Rating): Ending {
  const { match } = game.context;
  const table = new Table(match.state);
  const headline = game.definition.headline?.(table);
  return {
    title: headline && game.word(headline),
    whose: headline && game.context.translator(messages)('yours'),
    verdict: rating && verdictOf(game, table, rating),
    figures: figuresOf(game, table),
    share: shareOf(game, table),
    course: () => game.definition.course?.(statesOf(match).map((state) => new Table(state))),
  };
}
