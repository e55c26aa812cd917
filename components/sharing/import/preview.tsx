import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Pack } from '@/lib/formats/pack';
import { changesFor } from '@/lib/formats/plan/changes';
import { addedTokens } from '@/lib/formats/plan/cost';
import { type Action, planImport, type Row } from '@/lib/formats/plan/plan';
import { phraseOf } from '@/lib/i18n/problem';
import { t } from '@/lib/i18n/t';
import type { ImportSummary } from '@/lib/messages/sharing';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/field';
import { Failure, Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Screen } from '../../ui/screen';
import { writeAll } from '../transfer';
import { useTask } from '../use-task';
import type { Prepared } from './prepare';
import { RowList } from './row-list';

interface PreviewProps {
  prepared: Prepared;
  onCancel: () => void;
  /** The library has changed since the preview was made. */
  onStale: () => void;
  onDone: (summary: ImportSummary) => void;
  children: ComponentChildren;
}

/** A pack that came from an address follows it from now on. */
function following(packs: Pack[], { input: { from, files } }: Prepared): Pack[] {
  if (!from || files.length !== 1) return packs;
  return packs.map((pack) => ({ ...pack, follow: { ...from, daily: pack.follow?.daily ?? false, waiting: false } }));
}

function PackRemarks({ prepared: { reading, library, input }, isCurrent }: { prepared: Prepared; isCurrent: boolean }) {
  return reading.packs.map(({ name, version, access }) => {
    const earlier = library.packs.find(({ id }) => id === name);
    const sentences = [
      earlier && earlier.version !== version
        ? t('packUpdateOf', { name, from: earlier.version, to: version })
        : t(earlier && isCurrent ? 'packUpToDate' : 'packNamed', { name, version }),
      t(access === 'read' ? 'packIsReadOnly' : 'packIsEditable'),
      input.from && input.from.url !== earlier?.follow?.url && t('packWillFollow'),
    ];
    return (
      <Notice key={name} tone="accent">
        {sentences.filter(Boolean).join(' ')}
      </Notice>
    );
  });
}

export function Preview({ prepared, onCancel, onStale, onDone, children }: PreviewProps) {
  const { reading, library, input } = prepared;
  const task = useTask();
  const [keepAlways, setKeepAlways] = useState(false);
  const [chosen, setChosen] = useState(new Map<number, Action>());
  const plan = useMemo(() => planImport(reading, library, keepAlways), [keepAlways]);

  function actionOf({ actions }: Row, index: number): Action {
    const action = chosen.get(index);
    return action && actions.includes(action) ? action : (actions[0] ?? 'skip');
  }
  const changes = useMemo(
    () => changesFor({ reading, plan, library }, actionOf, () => crypto.randomUUID()),
    [plan, chosen],
  );
  const tokens = useMemo(() => addedTokens(changes.steps, library.entries), [changes]);
  const alwaysOn = reading.found.filter(({ draft }) => draft.delivery === 'always').length;

  const { projects, steps, packs } = changes;
  const write = () =>
    task.run(async (control) =>
      onDone(await writeAll({ projects, steps, packs: following(packs, prepared) }, input.label, control)),
    );
  const isStale = !!task.error && ['importStale', 'errorNameTaken'].includes(phraseOf(task.error).key);

  const footer = task.busy ? (
    <Progress
      label={t('importWriting')}
      done={task.done}
      total={task.total}
      onCancel={task.total ? task.cancel : undefined}
    />
  ) : (
    <>
      <Failure error={task.error} />
      {alwaysOn > 0 && (
        <Checkbox
          label={t('importKeepAlways')}
          hint={t('importKeepAlwaysHint', { count: alwaysOn })}
          value={keepAlways}
          onChange={setKeepAlways}
        />
      )}
      <div class="row">
        <p class="grow small muted">
          {tokens === 0
            ? t('importCostsNothing')
            : t(tokens > 0 ? 'importCosts' : 'importSaves', { count: Math.abs(tokens) })}
        </p>
        <Button onClick={onCancel}>{t('cancel')}</Button>
        <Button look="primary" onClick={isStale ? onStale : write}>
          {t(isStale ? 'importRefresh' : 'importSelected')}
        </Button>
      </div>
    </>
  );
  return (
    <Screen title={t('importPreviewOf', { label: input.label })} footer={footer}>
      {children}
      <PackRemarks prepared={prepared} isCurrent={plan.rows.every(({ status }) => status === 'identical')} />
      <RowList
        rows={plan.rows}
        names={changes.names}
        projects={[...library.projects, ...plan.projects]}
        actionOf={actionOf}
        onChoose={(choices) => setChosen(new Map([...chosen, ...choices]))}
      />
    </Screen>
  );
}
