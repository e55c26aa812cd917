import { useMemo } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import { lineChanges } from './line-changes';

const CONTEXT_LINES = 3;

function Unchanged({ text }: { text: string }) {
  const lines = text.split(/(?<=\n)/);
  const hidden = lines.length - 2 * CONTEXT_LINES;
  if (hidden < 2) return <div>{text}</div>;
  return (
    <>
      <div>{lines.slice(0, CONTEXT_LINES).join('')}</div>
      <div class="diff-gap">{t('diffUnchanged', { count: hidden })}</div>
      <div>{lines.slice(-CONTEXT_LINES).join('')}</div>
    </>
  );
}

export function DiffView({ before, after }: { before: string; after: string }) {
  const changes = useMemo(() => lineChanges(before, after), [before, after]);
  if (before === after) return <p class="muted">{t('diffSame')}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="diff" tabIndex={0}>
      {changes.map(({ value, added, removed }, index) => {
        if (!added && !removed) return <Unchanged key={index} text={value} />;
        const Mark = added ? 'ins' : 'del';
        return (
          <Mark key={index}>
            <span class="unseen">{t(added ? 'diffAdded' : 'diffRemoved')}</span>
            {value}
          </Mark>
        );
      })}
    </div>
  );
}
