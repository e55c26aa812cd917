import { useRef, useState } from 'preact/hooks';
import type { Entry, StoredEntry } from '@/lib/entries/entry';
import type { Form } from '@/lib/entries/form';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import { go, hrefOf } from '../../app/navigation';
import { toast } from '../../ui/toast';
import { discardDraft } from '../unsaved-notice';
import { entryOf } from './check-form';

export interface FormProps {
  form: Form;
  update: (fields: Partial<Form>) => void;
}

export interface Conflict {
  theirs: StoredEntry;
  mine: Entry;
}

/** Every change goes to disk as a draft at once, because the popup closes without warning. */
export function useEditor(initial: Form, draftKey: string | null) {
  const [form, setForm] = useState(initial);
  const [hasDraft, setHasDraft] = useState(!!draftKey);
  const [keepError, setKeepError] = useState<unknown>();
  const [conflict, setConflict] = useState<Conflict>();
  const [key] = useState(() => draftKey ?? crypto.randomUUID());
  const [id] = useState(() => initial.id ?? crypto.randomUUID());
  const latest = useRef(form);

  function update(fields: Partial<Form>) {
    latest.current = { ...latest.current, ...fields };
    setForm(latest.current);
    ask('unsaved.keep', { key, form: latest.current }).then(() => setKeepError(undefined), setKeepError);
    if (hasDraft) return;
    setHasDraft(true);
    // A reload, or moving from the popup to a tab, now comes back to this draft.
    history.replaceState(null, '', hrefOf('edit', { draft: key }));
  }

  /** `instead` settles a conflict: it names the revision to replace, or makes this a new entry. */
  async function save(instead?: Partial<Pick<StoredEntry, 'id' | 'name' | 'rev'>>) {
    const mine = entryOf(latest.current, id);
    const result = await ask('library.save', { entry: { ...mine, rev: form.rev ?? 0, ...instead } });
    if ('conflict' in result) return setConflict({ theirs: result.conflict, mine });
    await ask('unsaved.discard', { key });
    toast(t('editorSaved', { name: result.saved.name }));
    go('library');
  }

  async function discard() {
    await discardDraft(key);
    go('library');
  }

  return { form, update, hasDraft, keepError, conflict, closeConflict: () => setConflict(undefined), save, discard };
}
