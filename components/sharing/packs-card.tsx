import { useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import type { PackSummary } from '@/lib/messages/sharing';
import { go } from '../app/navigation';
import { useAction } from '../app/use-action';
import { useAsk } from '../app/use-ask';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/field';
import { Failure, Status } from '../ui/notice';
import { Card } from '../ui/screen';
import { toast } from '../ui/toast';
import { undoImport } from './import/history';
import { askForAccess } from './import/input';

/** `act` runs a change, and shows the words that it resolves to. */
function PackItem({ pack, act }: { pack: PackSummary; act: (change: () => Promise<unknown>) => void }) {
  const { id, name, version, access, entries, follow, rollback } = pack;
  const check = (url: string) => askForAccess(url).then(() => go('import', { pack: id }));
  async function remove() {
    const removal = await ask('packs.remove', { id });
    toast(t('packRemoved', { name }), () => undoImport(removal.id));
  }
  return (
    <li>
      <fieldset class="pack stack tight grow" aria-label={name}>
        <div class="row">
          <strong class="clip">{name}</strong>
          <Badge>{version}</Badge>
          {access === 'read' && <Badge icon="lock">{t('packRead')}</Badge>}
          {follow?.waiting && <Badge tone="warn">{t('packWaiting')}</Badge>}
        </div>
        <p class="small muted clip">{[t('entryCount', { count: entries }), follow?.url].filter(Boolean).join(' · ')}</p>
        {follow && (
          <Checkbox
            label={t('packCheckDaily')}
            value={follow.daily}
            onChange={(daily) => act(() => ask('packs.follow', { id, follow: { ...follow, daily } }))}
          />
        )}
        <div class="row wrap">
          {follow && <Button onClick={() => act(() => check(follow.url))}>{t('packCheck')}</Button>}
          {rollback && (
            <Button onClick={() => act(() => undoImport(rollback.id))}>
              {t('packRollBack', { version: rollback.version })}
            </Button>
          )}
          {follow && (
            <Button look="quiet" onClick={() => act(() => ask('packs.follow', { id }))}>
              {t('packUnfollow')}
            </Button>
          )}
          <Button look="danger" onClick={() => act(remove)}>
            {t('packRemove')}
          </Button>
        </div>
      </fieldset>
    </li>
  );
}

export function PacksCard() {
  const packs = useAsk('packs.list', {}, 'library-changed');
  const action = useAction();
  const [outcome, setOutcome] = useState('');
  const act = (change: () => Promise<unknown>) =>
    action.run(async () => {
      const words = await change();
      setOutcome(typeof words === 'string' ? words : '');
      packs.reload();
    });
  return (
    <Card title={t('packsTitle')}>
      {packs.value?.length === 0 && <p class="small muted">{t('packsNone')}</p>}
      {!!packs.value?.length && (
        <ul class="rows flush">
          {packs.value.map((pack) => (
            <PackItem key={pack.id} pack={pack} act={act} />
          ))}
        </ul>
      )}
      <Failure error={action.error ?? packs.error} />
      <Status>{outcome}</Status>
    </Card>
  );
}
