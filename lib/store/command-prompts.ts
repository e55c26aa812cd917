import { z } from '../entries/zod';
import { PROMPTED, type Prompted } from '../prompt/commands/built-in';
import { DEFAULT_PROMPTS } from '../prompt/commands/prompts';
import { changeLibrary } from './library';
import { readMeta } from './meta';

const KEY = 'commandPrompts';
/** Only what the user edited, so that better defaults still arrive. */
const editedSchema = z.partialRecord(z.enum(PROMPTED), z.string());

export const commandPrompts = async (): Promise<Record<Prompted, string>> => ({
  ...DEFAULT_PROMPTS,
  ...(await readMeta(KEY, editedSchema)),
});

/** It counts as a change of the library, so that open chats fetch the new text. */
export function savePrompt(command: Prompted, prompt: string | null): Promise<void> {
  return changeLibrary(async (tx) => {
    const meta = tx.objectStore('meta');
    const { [command]: _before, ...others } = editedSchema.safeParse(await meta.get(KEY)).data ?? {};
    await meta.put(prompt && prompt !== DEFAULT_PROMPTS[command] ? { ...others, [command]: prompt } : others, KEY);
  });
}
