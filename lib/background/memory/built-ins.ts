import { draftSchema, type StoredEntry } from '../../entries/entry';
import type { Head } from '../../entries/head';
import { freeName } from '../../entries/names';
import type { TextKey } from '../../i18n/catalog';
import { t } from '../../i18n/t';
import { COMMAND, type Command, isLocal, NO_AGENT_ID, PLAN_ID, SUMMARY_ID } from '../../prompt/commands/built-in';
import { NO_AGENT_PROMPT } from '../../prompt/commands/prompts';
import { COMMAND_HINTS } from '../../prompt/commands/words';
import type { Conversation } from '../../prompt/conversation-schema';
import { hashOf } from '../../prompt/hash';
import { commandPrompts } from '../../store/command-prompts';
import { headOf } from '../../store/heads';

/** Its revision is a hash of its text, so an edit is noticed like that of any entry. */
function builtIn(id: string, name: string, about: TextKey, body: string, kind?: 'note' | 'agent'): StoredEntry {
  const draft = draftSchema.parse({ name, description: t(about), body, kind, delivery: 'mention' });
  return { ...draft, id, rev: hashOf(body), createdAt: 0, updatedAt: 0 };
}

/** The commands, and a conversation's own plan and summary, as entries that go only when mentioned or chosen. */
export async function builtInsFor(record: Conversation | undefined): Promise<StoredEntry[]> {
  if (record?.only) return [];
  const prompts = await commandPrompts();
  const commands = (Object.keys(COMMAND_HINTS) as Command[]).map((command) =>
    builtIn(COMMAND + command, command, COMMAND_HINTS[command], isLocal(command) ? '' : prompts[command]),
  );
  return [
    ...commands,
    record?.plan && builtIn(PLAN_ID, 'plan-md', 'planHint', record.plan, 'note'),
    record?.summary && builtIn(SUMMARY_ID, 'summary-md', 'compactSummaryHint', record.summary, 'note'),
    record?.agent === NO_AGENT_ID && builtIn(NO_AGENT_ID, 'no-agent', 'agentNone', NO_AGENT_PROMPT, 'agent'),
  ].filter((entry) => !!entry);
}

/** A user's entry keeps its name, and the built-in one becomes `sigil-plan`. On a tie in the picker it comes last. */
export function builtInHead(entry: StoredEntry, isTaken: (name: string) => boolean): Head {
  const name = isTaken(entry.name) ? freeName(`sigil-${entry.name}`, isTaken) : entry.name;
  const head = { ...headOf({ ...entry, name }), usedAt: -1 };
  return entry.body ? head : { ...head, cost: { whole: 0, line: 0, name: 0 } };
}
