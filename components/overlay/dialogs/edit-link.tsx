import { t } from '@/lib/i18n/t';

export function EditLink({ name, onEdit }: { name: string; onEdit?: () => void }) {
  if (!onEdit) return null;
  return (
    <button type="button" class="link" aria-label={t('memoryEdit', { name })} onClick={onEdit}>
      {t('planEdit')}
    </button>
  );
}
