import type { Head } from '@/lib/entries/head';
import type { Project } from '@/lib/entries/project';
import { t } from '@/lib/i18n/t';
import { hrefOf } from '../../app/navigation';
import type { Action } from '../../app/use-action';
import { Button } from '../../ui/button';
import { Checkbox, Select, Switch } from '../../ui/field';
import { changeEntry, cloneEntry, deleteEntry } from '../entry-actions';
import { EntryBadges, KindMark } from '../entry-marks';
import { deliveryOptions } from '../words';

export const ROW_HEIGHT = 54;

interface EntryRowProps {
  head: Head;
  projects: Project[];
  selected: boolean;
  onSelect: (selected: boolean) => void;
  run: Action['run'];
}

export function EntryRow({ head, projects, selected, onSelect, run }: EntryRowProps) {
  const { id, name, title, description, kind, author, active, delivery, cost, pack } = head;

  function remove(row: Element | null) {
    // The focus would go with the row, and leave a keyboard user at the top of the page.
    (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('a')?.focus();
    void run(() => deleteEntry(head));
  }

  return (
    <div class={`entry-row${active ? '' : ' off'}${selected ? ' selected' : ''}`}>
      <div class="entry-pick">
        <KindMark kind={kind} author={author} />
        <Checkbox hideLabel label={t('librarySelectOne', { name })} value={selected} onChange={onSelect} />
      </div>
      <a class="entry-link" href={hrefOf('edit', { id })}>
        <span class="entry-title">
          <strong class="clip">{name}</strong>
          <EntryBadges entry={head} projects={projects} />
        </span>
        <span class="small muted clip">{description || title}</span>
      </a>
      <div class="entry-actions">
        <Button
          look="quiet"
          icon="copy"
          label={t('libraryCloneOne', { name })}
          onClick={() => run(() => cloneEntry(id))}
        />
        <Button
          look="quiet"
          icon="trash"
          label={t('libraryDeleteOne', { name })}
          onClick={({ currentTarget }) => remove(currentTarget.closest('li'))}
        />
      </div>
      <div class={`entry-delivery ${delivery}`}>
        <Select
          hideLabel
          label={t('libraryDeliveryOf', { name })}
          value={delivery}
          options={deliveryOptions()}
          disabled={pack?.access === 'read'}
          onChange={(chosen) => run(() => changeEntry(id, { delivery: chosen }))}
        />
        <span class="entry-cost muted">{t('tokenCount', { count: cost.whole })}</span>
      </div>
      <Switch
        label={t('libraryActiveOne', { name })}
        value={active}
        onChange={(on) => run(() => changeEntry(id, { active: on }))}
      />
    </div>
  );
}
