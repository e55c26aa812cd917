import { t } from '@/lib/i18n/t';
import { Dialog } from '../../ui/dialog';
import { ExportForm } from './export-form';
import { PackForm } from './pack-form';

export default function ExportDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  return (
    <Dialog title={t('exportSome', { count: ids.length })} onClose={onClose}>
      <ExportForm ids={ids} />
      <details class="card">
        <summary>{t('packPublish')}</summary>
        <PackForm ids={ids} />
      </details>
    </Dialog>
  );
}
