import { useState } from 'preact/hooks';
import type { Project } from '@/lib/entries/project';
import type { Action, Row, Status } from '@/lib/formats/plan/plan';
import type { TextKey } from '@/lib/i18n/catalog';
import { say, t } from '@/lib/i18n/t';
import { Badge, type Tone } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Checkbox, Select } from '../../ui/field';
import { VirtualList } from '../../ui/virtual-list';
import { notesOf, RowDetails } from './row-details';

const ROW_HEIGHT = 54;
const STATUSES: Record<Status, { tone: Tone; label: TextKey }> = {
  new: { tone: 'good', label: 'importStatusNew' },
  changed: { tone: 'warn', label: 'importStatusChanged' },
  withdrawn: { tone: 'bad', label: 'importStatusWithdrawn' },
  identical: { tone: 'plain', label: 'importStatusIdentical' },
};
const ON_CLASH = { replace: 'importReplace', add: 'importKeepBoth', skip: 'importSkip' } as const;
const clashOptions = (actions: Action[]) =>
  (['replace', 'add', 'skip'] as const)
    .filter((action) => actions.includes(action))
    .map((action) => [action, t(ON_CLASH[action])] as const);

interface RowListProps {
  rows: Row[];
  names: Map<Row, string>;
  projects: Project[];
  actionOf: (row: Row, index: number) => Action;
  onChoose: (choices: [index: number, action: Action][]) => void;
}

const whenTicked = ({ actions }: Row, ticked: boolean): Action =>
  (ticked && actions.find((action) => action !== 'skip')) || 'skip';

interface LineProps {
  row: Row;
  name: string;
  action: Action;
  onAction: (action: Action) => void;
  onOpen: () => void;
}

function Line({ row, name, action, onAction, onOpen }: LineProps) {
  const { status, result, found, actions } = row;
  const notes = notesOf(row).map(say).join(' ');
  return (
    <div class="preview-row row">
      <Checkbox
        label={t(status === 'withdrawn' ? 'importRemoveOne' : 'importOne', { name })}
        hideLabel
        disabled={status === 'identical'}
        value={action !== 'skip'}
        onChange={(ticked) => onAction(whenTicked(row, ticked))}
      />
      <button type="button" class="preview-open grow" title={t('importShowDetails')} onClick={onOpen}>
        <span class="row">
          <strong class="clip">{name}</strong>
          <Badge tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Badge>
          {found?.draft.delivery === 'always' && <Badge tone="accent">{t('importAsksAlways')}</Badge>}
        </span>
        <span class={`small clip ${notes ? 'preview-note' : 'muted'}`}>
          {notes || result.description || result.body.slice(0, 200)}
        </span>
      </button>
      {status === 'changed' && (
        <Select
          label={t('importActionFor', { name })}
          hideLabel
          options={clashOptions(actions)}
          value={action}
          onChange={onAction}
        />
      )}
    </div>
  );
}

export function RowList({ rows, names, projects, actionOf, onChoose }: RowListProps) {
  const [filter, setFilter] = useState<Status>();
  const [open, setOpen] = useState<Row>();
  const shown = rows.map((row, index) => ({ row, index })).filter(({ row }) => !filter || row.status === filter);
  const choosable = shown.filter(({ row }) => row.status !== 'identical');
  // Lifting an entry's limits needs a look of its own, so “Replace all” passes it over.
  const clashes = shown.filter(({ row }) => row.actions.length > 2 && !row.widens);
  const counts = (Object.keys(STATUSES) as Status[])
    .map((status) => ({ status, count: rows.filter((row) => row.status === status).length }))
    .filter(({ count }) => count > 0);
  return (
    <>
      <div class="row wrap preview-bar">
        <Checkbox
          label={t('importSelectAll')}
          disabled={choosable.length === 0}
          value={choosable.length > 0 && choosable.every(({ row, index }) => actionOf(row, index) !== 'skip')}
          onChange={(ticked) => onChoose(choosable.map(({ row, index }) => [index, whenTicked(row, ticked)]))}
        />
        <span class="grow" />
        {clashes.length > 1 && (
          <Button onClick={() => onChoose(clashes.map(({ index }) => [index, 'replace']))}>
            {t('importReplaceAll')}
          </Button>
        )}
        {counts.map(({ status, count }) => (
          <Button
            key={status}
            look="quiet"
            aria-pressed={filter === status}
            onClick={() => setFilter(filter === status ? undefined : status)}
          >
            {t('importStatusCount', { status: t(STATUSES[status].label), number: count })}
          </Button>
        ))}
      </div>
      <VirtualList
        label={t('importEntries')}
        items={shown}
        rowHeight={ROW_HEIGHT}
        keyOf={({ index }) => String(index)}
        resetOn={filter}
      >
        {({ row, index }) => (
          <Line
            row={row}
            name={names.get(row) ?? row.result.name}
            action={actionOf(row, index)}
            onAction={(action) => onChoose([[index, action]])}
            onOpen={() => setOpen(row)}
          />
        )}
      </VirtualList>
      {open && <RowDetails row={open} projects={projects} onClose={() => setOpen(undefined)} />}
    </>
  );
}
