import type { Doorway, Showing } from '../../shell/index.js';
import type { MarblesAttributes } from '../options.js';
import { draftQueryOf, pathOf } from './draft-identity.js';
import type { Workshop } from './model.js';
import { Notebook } from './notebook.js';
import { EditorScreen } from './screen.js';
import { TrialGame } from './trial.js';

/** What is on its way from the editor to a trial and back. */
const carried = new WeakMap<HTMLElement, Pick<Workshop, 'history' | 'notebook'>>();

/** The editor, or the trial of a level. A trial goes on after a reload. */
export async function chooseInEditor(
  attributes: MarblesAttributes,
  { host, openStore, reopen }: Doorway,
): Promise<Showing> {
  const store = await openStore('marbles');
  const query = await draftQueryOf(store, attributes.src);
  const kept = carried.get(host) ?? { history: { past: [], future: [] }, notebook: new Notebook() };
  carried.delete(host);
  const setTrying = (isTrying: boolean): void => {
    carried.set(host, kept);
    store.patch(`editor${query}`, { isTrying });
    reopen();
  };
  const src = pathOf(attributes.src);
  const workshop = { attributes, src, draftName: `draft${query}`, ...kept, setTrying };
  return (await store.read<{ isTrying: boolean }>(`editor${query}`))?.isTrying
    ? { name: 'marbles', game: (context) => new TrialGame(context, workshop) }
    : { name: 'marbles', screen: (context) => new EditorScreen(context, workshop) };
}
