import { decodeText } from '../../core/text.js';
import type { Documents, ScreenContext } from '../../shell/index.js';
import { bytesOf, parseNamed } from './file-source.js';
import { firstProfiles, type Profiles } from './progress.js';

const MAX_NAME_LENGTH = 80;

async function setChoice(documents: Documents, file: string | undefined): Promise<void> {
  const profiles = (await documents.get<Profiles>('profiles')) ?? firstProfiles();
  documents.set('profiles', { ...profiles, file });
}

async function editNames(documents: Documents, edit: (names: string[]) => string[]): Promise<void> {
  documents.set('levelsets', [
    ...new Set(edit((await documents.get<string[]>('levelsets')) ?? [])),
  ]);
}

/** Plays a remembered file, or without a name the page's own levels. */
export async function chooseFile(context: ScreenContext, name?: string): Promise<void> {
  await context.store.transact((documents) => setChoice(documents, name));
  context.reopen();
}

/** Remembers a file and plays it. One without a readable level throws, and changes nothing. */
export async function openFile(context: ScreenContext, file: File): Promise<void> {
  const name = file.name.replaceAll('#', '_').slice(0, MAX_NAME_LENGTH);
  const bytes = await bytesOf(file);
  parseNamed(bytes, name);
  await context.store.transact(async (documents) => {
    documents.set(`levelset-${name}`, decodeText(bytes));
    await editNames(documents, (names) => [...names, name]);
    await setChoice(documents, name);
  });
  context.reopen();
}

/** Progress in the set is kept, for the day that the file is opened again. */
export async function forgetFile(
  context: ScreenContext,
  name: string,
  isChosen: boolean,
): Promise<void> {
  await context.store.transact(async (documents) => {
    documents.delete(`levelset-${name}`);
    await editNames(documents, (names) => names.filter((other) => other !== name));
  });
  if (isChosen) await chooseFile(context);
}
