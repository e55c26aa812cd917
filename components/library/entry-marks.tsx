import type { Entry } from '@/lib/entries/entry';
import type { Project } from '@/lib/entries/project';
import { t } from '@/lib/i18n/t';
import { Badge, type Tone } from '../ui/badge';
import { Icon } from '../ui/icon';
import { KIND_WORDS, scopeName } from './words';
import './library.css';

type Marked = Pick<Entry, 'kind' | 'author'>;

const TONES: Record<Entry['kind'], Tone> = { skill: 'accent', rule: 'warn', note: 'plain', agent: 'good' };

/** Whatever a model wrote is only a hint, so it has one look of its own, whatever its kind. */
export function KindMark({ kind, author }: Marked) {
  return (
    <span class={`tile kind-mark ${author} tone-${author === 'ai' ? 'ai' : TONES[kind]}`}>
      <Icon name={author === 'ai' ? 'sparkle' : kind} />
    </span>
  );
}

export function KindBadge({ kind, author }: Marked) {
  if (author === 'ai') return <Badge tone="ai">{t('libraryAiNote')}</Badge>;
  return kind === 'skill' ? null : <Badge tone={TONES[kind]}>{t(KIND_WORDS[kind].name)}</Badge>;
}

export function EntryBadges({
  entry,
  projects,
}: {
  entry: Marked & Pick<Entry, 'scope' | 'pack'>;
  projects: Project[];
}) {
  const { kind, author, scope, pack } = entry;
  return (
    <>
      <KindBadge kind={kind} author={author} />
      {scope.type !== 'everywhere' && <Badge icon="folder">{scopeName(scope, projects)}</Badge>}
      {pack && (
        <Badge icon={pack.access === 'read' ? 'lock' : undefined}>
          {pack.name}
          {pack.access === 'read' && <span class="unseen"> {t('libraryReadOnly')}</span>}
        </Badge>
      )}
    </>
  );
}
