import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import type { Site } from '@/lib/sites/site';
import { useAction } from '../app/use-action';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { FileButton } from '../ui/file-button';
import { Failure } from '../ui/notice';
import { Card } from '../ui/screen';
import { toast } from '../ui/toast';
import { readHints, writeHints } from './hints-file';
import { tellSite } from './site-actions';

/** For the day when a site changes its markup. */
export function RepairCard({ site }: { site: Site }) {
  const { origin, enabled, hints } = site;
  const { run, error } = useAction();
  const pointed = Object.entries(hints).filter(([, selectors]) => selectors.length > 0);

  async function replaceHints(next: Site['hints'], outcome: string) {
    await ask('sites.update', { origin, hints: next });
    toast(outcome, () => ask('sites.update', { origin, hints }));
  }

  async function importHints([file]: File[]) {
    if (file) await replaceHints({ ...hints, ...readHints(await file.text()) }, t('sitesHintsImported'));
  }

  return (
    <Card title={t('sitesRepair')}>
      <p class="small muted">{t('sitesRepairHint')}</p>
      <div class="row wrap">
        <Button icon="check" disabled={!enabled} onClick={() => run(() => tellSite(origin, 'check-site'))}>
          {t('sitesCheck')}
        </Button>
        <Button icon="search" disabled={!enabled} onClick={() => run(() => tellSite(origin, 'point-at-it'))}>
          {t('sitesPoint')}
        </Button>
        <FileButton accept=".json,application/json" onChoose={(files) => run(() => importHints(files))}>
          {t('sitesImportHints')}
        </FileButton>
      </div>
      <Failure error={error} />
      {pointed.length > 0 && (
        <>
          <dl class="hints mono">
            {pointed.map(([name, selectors]) => (
              <div key={name}>
                <dt class="muted">{name}</dt>
                <dd>{selectors.join(', ')}</dd>
              </div>
            ))}
          </dl>
          <div class="row wrap">
            <Button
              icon="upload"
              onClick={() => download(`sigil-hints-${new URL(origin).hostname}.json`, writeHints(site))}
            >
              {t('sitesExportHints')}
            </Button>
            <Button onClick={() => run(() => replaceHints({}, t('sitesHintsCleared')))}>{t('sitesClearHints')}</Button>
          </div>
        </>
      )}
    </Card>
  );
}
