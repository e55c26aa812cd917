import { useState } from 'preact/hooks';
import type { Project } from '@/lib/entries/project';
import { t } from '@/lib/i18n/t';
import { ask } from '@/lib/messages/ask';
import type { Proposal } from '@/lib/prompt/commands/proposal';
import { useAction } from '../app/use-action';
import { dateAndTime } from '../library/words';
import { siteName } from '../sites/site-facts';
import { Button } from '../ui/button';
import { Select, TextArea } from '../ui/field';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/screen';
import { scopeFrom, scopeOptions } from './scopes';

type Listed = Proposal & { similar?: string };

function ProposalRow({ proposal, projects }: { proposal: Listed; projects: Project[] }) {
  const { id, site, url, at, similar, conversation } = proposal;
  const [fact, setFact] = useState(proposal.fact);
  const [chosen, setChosen] = useState<string>();
  const scope = chosen ?? projects.find((project) => project.id === proposal.project)?.id ?? '';
  const { run, busy, error } = useAction();
  const approve = () => run(() => ask('memory.approve', { id, fact, scope: scopeFrom(scope) }));
  return (
    <li class="proposal">
      <p class="small muted">
        <a href={url.startsWith(`${site}/`) ? url : site} target="_blank" rel="noreferrer">
          {siteName(site)}
        </a>{' '}
        · {dateAndTime(at)}
      </p>
      {/* Tall enough for all of it, so that nothing is approved unseen. */}
      <TextArea
        label={t('inboxProposal')}
        hideLabel
        rows={1 + Math.ceil(fact.length / 50)}
        value={fact}
        onChange={setFact}
      />
      {similar && <Notice tone="warn">{t('inboxSimilar', { fact: similar })}</Notice>}
      <div class="row">
        <div class="grow">
          <Select
            label={t('memoryScope')}
            hideLabel
            options={scopeOptions(projects, conversation)}
            value={scope}
            onChange={setChosen}
          />
        </div>
        <Button disabled={busy} onClick={() => run(() => ask('memory.reject', { ids: [id] }))}>
          {t('inboxReject')}
        </Button>
        <Button look="primary" disabled={busy || !fact.trim()} onClick={approve}>
          {t('inboxApprove')}
        </Button>
      </div>
      <Failure error={error} />
    </li>
  );
}

export function Inbox({ proposals, projects }: { proposals: Listed[]; projects: Project[] }) {
  const { run, error } = useAction();
  if (proposals.length === 0) return null;
  const rejectAll = () => run(() => ask('memory.reject', { ids: proposals.map(({ id }) => id) }));
  return (
    <Card title={t('inboxTitle')}>
      <div class="row">
        <p class="grow small muted">{t('inboxExplained')}</p>
        {proposals.length > 1 && <Button onClick={rejectAll}>{t('inboxRejectAll')}</Button>}
      </div>
      <Failure error={error} />
      <ul class="rows memory-rows">
        {proposals.map((proposal) => (
          <ProposalRow key={proposal.id} proposal={proposal} projects={projects} />
        ))}
      </ul>
    </Card>
  );
}
