import { decodeText } from '../../core/text.js';
import type { Documents } from '../../shell/index.js';
import { pagesSetOf, passingChoices } from './file-choice.js';
import { bytesOf, parseNamed } from './file-source.js';
import type { CampaignView } from './model.js';
import { profilesFrom, type Profiles } from './progress.js';

const MAX_NAME_LENGTH = 80;

async function editNames(documents: Documents, edit: (names: string[]) => string[]): Promise<void> {
  documents.set('levelsets', [
    ...new Set(edit((await documents.get<string[]>('levelsets')) ?? [])),
  ]);
}

/** Plays a remembered file, or without a name the page's own levels. */
export async function chooseFile(
  { context, attributes }: CampaignView,
  name?: string,
): Promise<void> {
  const over = pagesSetOf(attributes);
  if (over) passingChoices.set(context.host, { over, name });
  else {
    await context.store.update<Profiles>('profiles', (stored) => ({
      ...profilesFrom(stored),
      file: name,
    }));
  }
  context.reopen();
}

/** Remembers a file and plays it. One without a readable level throws, and changes nothing. */
export async function openFile(game: CampaignView, file: File): Promise<void> {
  const name = file.name.replaceAll('#', '_').slice(0, MAX_NAME_LENGTH);
  const bytes = await bytesOf(file);
  parseNamed(bytes, name);
  await game.context.store.transact(async (documents) => {
    documents.set(`levelset-${name}`, decodeText(bytes));
    await editNames(documents, (names) => [...names, name]);
  });
  await chooseFile(game, name);
}

/** Progress in the set is kept, for the day that the file is opened again. */
export async function forgetFile(game: CampaignView, name: string): Promise<void> {
  await game.context.store.transact(async (documents) => {
    documents.delete(`levelset-${name}`);
    await editNames(documents, (names) => names.filter((other) => other !== name));
  });
  if (name === game.campaign.file) await chooseFile(game);
}
