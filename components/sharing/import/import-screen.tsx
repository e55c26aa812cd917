import { useEffect, useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import type { ImportSummary } from '@/lib/messages/sharing';
import type { ScreenProps } from '../../app/routes';
import { Failure, Status } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Screen } from '../../ui/screen';
import { useTask } from '../use-task';
import { ImportHistory, outcomeOf } from './history';
import { fromDrop, type Input } from './input';
import { type Corrections, fromFollowed, type Prepared, prepare } from './prepare';
import { Preview } from './preview';
import { ReadingRemarks } from './remarks';
import { RestoreCard } from './restore-card';
import { Sources } from './sources';
import '../sharing.css';

export type GetInput = (signal: AbortSignal) => Input | Promise<Input>;

const NO_CORRECTIONS: Corrections = { encodings: {}, passphrases: [] };

/** The whole page takes a drop, since a file that missed its target would replace the page. */
function useDrop(onDrop: (transfer: DataTransfer) => void): void {
  useEffect(() => {
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onDrop(event.dataTransfer);
    };
    const controller = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, listen, controller);
    return () => controller.abort();
  }, []);
}

export default function ImportScreen({ params }: ScreenProps) {
  const task = useTask();
  const [prepared, setPrepared] = useState<Prepared>();
  const [outcome, setOutcome] = useState('');
  // Kept here, so that text which could not be read, or was cancelled, is still there to mend.
  const [pasted, setPasted] = useState('');

  const start = (getInput: GetInput, corrections = NO_CORRECTIONS) =>
    task.run(async (control) => {
      setOutcome('');
      if (corrections === NO_CORRECTIONS) setPrepared(undefined);
      setPrepared(await prepare(await getInput(control.signal), corrections, control));
    });

  useDrop((transfer) => start(() => fromDrop(transfer)));
  useEffect(() => {
    const pack = params.get('pack');
    if (pack) void start((signal) => fromFollowed(pack, signal));
  }, []);

  function finish(text: string) {
    setPrepared(undefined);
    setPasted('');
    setOutcome(text);
  }

  const progress = (
    <>
      {task.busy && <Progress label={t('importReading')} done={task.done} total={task.total} onCancel={task.cancel} />}
      <Failure error={task.error} />
    </>
  );
  const correct = (change: Partial<Corrections>) =>
    prepared && start(() => prepared.input, { ...prepared.corrections, ...change });
  const remarks = prepared && (
    <>
      <ReadingRemarks prepared={prepared} onCorrect={correct} />
      {prepared.reading.backups.map(({ source, backup }) => (
        <RestoreCard key={source} source={source} backup={backup} onDone={finish} />
      ))}
    </>
  );

  if (prepared && prepared.reading.found.length + prepared.reading.packs.length > 0) {
    return (
      <Preview
        key={prepared.key}
        prepared={prepared}
        onCancel={() => setPrepared(undefined)}
        onStale={() => correct({})}
        onDone={(summary: ImportSummary) => finish(outcomeOf(summary))}
      >
        {progress}
        {remarks}
      </Preview>
    );
  }
  return (
    <Screen title={t('importTitle')}>
      <Status>{outcome}</Status>
      {progress}
      {remarks}
      <Sources pasted={pasted} onPaste={setPasted} onInput={start} />
      <ImportHistory onUndone={setOutcome} />
    </Screen>
  );
}
