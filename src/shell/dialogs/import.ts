import { html, nothing } from 'lit';
import { CATALOGUE, type CatalogueEntry } from '../../catalogue.js';
import type { ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import { ownGames } from '../contract/own-games.js';
import { previewMerge, type Additions } from '../storage/merge/merge.js';
import { readData } from '../storage/player-data.js';
import { confirm } from './confirm.js';
import type { DialogHost } from './dialog-host.js';
import { messages } from './messages.js';
import { titles } from '../text/titles.js';

const MOST_DATES = 5;

type Way = 'merge' | 'replace';

function titleOf(context: ScreenContext, game: string): string {
  const hasRules = ({ rules }: CatalogueEntry): boolean => rules === game;
  const builtIn = CATALOGUE.find(hasRules);
  if (builtIn) return context.translator(titles)(builtIn.name);
  return [...ownGames().values()].find(hasRules)?.title ?? game[0].toUpperCase() + game.slice(1);
}

function describe(context: ScreenContext, additions: Additions): string {
  const text = context.translator(messages);
  const parts = (['days', 'results', 'saves', 'others'] as const)
    .filter((kind) => additions[kind])
    .map((kind) => text(`adds-${kind}`, { count: additions[kind] }));
  return parts.length ? `${titleOf(context, additions.game)}: ${parts.join(', ')}` : '';
}

/** Says which attempt stands, where both sides have played a day. */
function describeContested(context: ScreenContext, additions: Additions): string[] {
  const format = new Intl.DateTimeFormat(context.language, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  return (['keptDays', 'takenDays'] as const)
    .filter((side) => additions[side].length)
    .map((side) => {
      const dates = additions[side].slice(0, MOST_DATES).map((day) => format.format(new Date(day)));
      const days = dates.join(' · ') + (additions[side].length > MOST_DATES ? ' …' : '');
      return context.translator(messages)(side, { game: titleOf(context, additions.game), days });
    });
}

function importDialog(
  context: ScreenContext,
  additions: Additions[],
  choose: (way: Way) => void,
): Dialog {
  const text = context.translator(messages);
  const lines = additions.map((game) => describe(context, game)).filter(Boolean);
  const contested = additions.flatMap((game) => describeContested(context, game));
  const changes = lines.length > 0 || additions.some(({ takenDays }) => takenDays.length);
  return {
    title: text('import'),
    render(close) {
      const take = (way: Way): void => {
        choose(way);
        close();
      };
      return html`${
          lines.length
            ? html`<p>${text('mergeAdds')}</p>
                <ul>
                  ${lines.map((line) => html`<li>${line}</li>`)}
                </ul>`
            : nothing
        }
        ${changes ? nothing : html`<p>${text('nothingNew')}</p>`}
        ${contested.map((line) => html`<p>${line}</p>`)}
        <div class="button-row end">
          <button class="button" @click=${close}>${text('cancel')}</button>
          <button class="button" @click=${() => take('replace')}>${text('replace')}</button>
          <button
            class="button primary"
            autofocus
            ?disabled=${!changes}
            @click=${() => take('merge')}
          >
            ${text('merge')}
          </button>
        </div>`;
    },
  };
}

/** Shows what a file would add, and imports it as the player chooses. */
export async function importFile(
  context: ScreenContext,
  host: DialogHost['data'],
  file: File,
): Promise<void> {
  const text = context.translator(messages);
  const data = await readData(file);
  const additions = await previewMerge(await host.exportData(), data);
  let way = undefined as Way | undefined;
  await context.showDialog(async () =>
    importDialog(context, additions, (chosen) => (way = chosen)),
  );
  if (!way) return;
  const games = additions.map(({ game }) => titleOf(context, game)).join(', ');
  if (
    way === 'replace' &&
    !(await confirm(context, text('confirmReplace', { games }), text('replace')))
  )
    return;
  await host.importData(data, { merge: way === 'merge' });
  host.say(text('imported'));
}
