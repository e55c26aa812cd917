import { t } from '@/lib/i18n/t';
import { Screen } from '../ui/screen';

export default function LibraryScreen() {
  return <Screen title={t('libraryTitle')} />;
}
