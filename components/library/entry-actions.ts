import type { Head } from '@/lib/entries/head';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import { go } from '../app/navigation';
import { toast } from '../ui/toast';
import { whileChanging } from './use-library';

export const changeEntry = (id: string, change: Partial<Pick<Head, 'active' | 'delivery'>>): Promise<unknown> =>
  whileChanging(() => ask('library.change', { ids: [id], change }), { id, ...change });

export async function cloneEntry(id: string): Promise<void> {
  go('edit', { id: await ask('library.clone', { id }) });
}

export async function deleteEntry({ id, name }: Pick<Head, 'id' | 'name'>): Promise<void> {
  await ask('library.trash', { ids: [id] });
  toast(t('libraryDeletedOne', { name }), () => ask('library.restore', { ids: [id] }));
}
