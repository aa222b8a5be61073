import { identityOf, queryOf } from '../../core/identity.js';
import type { Doorway, Showing } from '../../shell/index.js';
import type { MarblesAttributes } from '../options.js';
import type { UndoHistory } from './desk.js';
import { EditorScreen } from './screen.js';
import { TrialGame } from './trial.js';

/** The undo history, on its way from the editor to a trial and back. */
const histories = new WeakMap<HTMLElement, UndoHistory>();

/** The editor, or the trial of a level. A trial goes on after a reload. */
export async function chooseInEditor(
  attributes: MarblesAttributes,
  { host, openStore, reopen }: Doorway,
): Promise<Showing> {
  const store = await openStore('marbles');
  const src = attributes.src?.split('?')[0] ?? '';
  const query = queryOf(identityOf({ src }, { src: '' }));
  const history = histories.get(host) ?? { past: [], future: [] };
  histories.delete(host);
  const setTrying = (isTrying: boolean): void => {
    histories.set(host, history);
    store.patch(`editor${query}`, { isTrying });
    reopen();
  };
  const workshop = { attributes, src, draftName: `draft${query}`, history, setTrying };
  return (await store.read<{ isTrying: boolean }>(`editor${query}`))?.isTrying
    ? { name: 'marbles', game: (context) => new TrialGame(context, workshop) }
    : { name: 'marbles', screen: (context) => new EditorScreen(context, workshop) };
}
