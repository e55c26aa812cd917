import { structuredPatch } from 'diff';
import { useMemo } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import type { FileView } from '@/lib/messages/files';
import { Badge } from '../../ui/badge';
import { Checkbox } from '../../ui/field';
import { Notice } from '../../ui/notice';

/** Characters that are not drawn, or that reorder what is, would let a change look like another. */
const UNSEEN = /(?!\t)[\p{Cc}\p{Cf}\u2028\u2029]/gu;

const revealed = (text: string) =>
  text.replace(UNSEEN, (unseen) => `‹U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`);

function Line({ line }: { line: string }) {
  const text = revealed(line.slice(1)) || ' ';
  if (line.startsWith(' ')) return <div>{text}</div>;
  const Mark = line.startsWith('+') ? 'ins' : 'del';
  return (
    <Mark>
      <span class="unseen">{t(Mark === 'ins' ? 'diffAdded' : 'diffRemoved')}</span>
      {text}
    </Mark>
  );
}

interface FileDiffProps {
  file: FileView;
  isAccepted: boolean;
  /** Absent once the change is on disk. */
  onAccept?: (isAccepted: boolean) => void;
}

export function FileDiff({ file: { path, before, after, caution, isReflowed }, isAccepted, onAccept }: FileDiffProps) {
  const { hunks } = useMemo(
    () => structuredPatch(path, path, before ?? '', after, '', '', { context: 3 }),
    [before, after],
  );
  const count = (sign: string) => hunks.flatMap(({ lines }) => lines).filter((line) => line.startsWith(sign)).length;
  return (
    <section class="file-diff stack" aria-label={path}>
      <div class="row">
        <div class="grow mono">
          <Checkbox
            label={revealed(path)}
            value={isAccepted}
            disabled={!onAccept}
            onChange={(value) => onAccept?.(value)}
          />
        </div>
        {before === null && <Badge tone="good">{t('reviewNewFile')}</Badge>}
        <span class="small muted">{`+${count('+')} −${count('-')}`}</span>
      </div>
      {caution && <Notice tone="warn">{t(caution === 'runs' ? 'reviewRuns' : 'reviewReveals')}</Notice>}
      {isReflowed && <Notice tone="warn">{t('reviewReflowed')}</Notice>}
      {hunks.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <div class="diff" tabIndex={0}>
          {hunks.flatMap(({ newStart, lines }) => [
            <div key={newStart} class="diff-gap">
              {t('reviewFromLine', { line: newStart })}
            </div>,
            ...lines
              .filter((line) => !line.startsWith('\\'))
              .map((line, index) => <Line key={`${newStart} ${index}`} line={line} />),
          ])}
        </div>
      )}
    </section>
  );
}
