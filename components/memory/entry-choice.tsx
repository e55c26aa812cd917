import { useState } from 'preact/hooks';
import type { Head } from '@/lib/entries/head';
import { searchIn } from '@/lib/entries/search';
import { visibleAt } from '@/lib/entries/visibility';
import { t } from '@/lib/i18n/t';
import type { TransferView } from '@/lib/messages/memory';
import { siteName } from '../sites/site-facts';
import { Checkbox, TextField } from '../ui/field';

const MOST_FOUND = 5;

interface Props {
  transfer: TransferView;
  site: string;
  chosen: string[];
  onChange: (ids: string[]) => void;
}

/** The entries that go to one site. One that the site may not see is shown as held back, and cannot be ticked. */
export function EntryChoice({ transfer, site, chosen, onChange }: Props) {
  const { heads, seed, landings } = transfer;
  const [query, setQuery] = useState('');
  const found = query ? searchIn(heads)(query).slice(0, MOST_FOUND) : [];
  const rows = new Set([
    ...heads.filter(({ id }) => seed.added?.includes(id) || chosen.includes(id)),
    ...found.map(({ item }) => item),
  ]);
  const mayGo = (head: Head) => visibleAt([head], { site, project: landings[site] }).size > 0;
  return (
    <div class="stack tight">
      {[...rows].map((head) => (
        <Checkbox
          key={head.id}
          label={head.name}
          hint={
            mayGo(head)
              ? [t('tokenCount', { count: head.cost.whole }), head.description].filter(Boolean).join(' · ')
              : t('transferHeldBack', { site: siteName(site) })
          }
          disabled={!mayGo(head)}
          value={mayGo(head) && chosen.includes(head.id)}
          onChange={(isOn) => onChange(isOn ? [...chosen, head.id] : chosen.filter((id) => id !== head.id))}
        />
      ))}
      {heads.length > 0 && (
        <TextField
          type="search"
          label={t('transferAddEntry')}
          placeholder={t('transferAddEntry')}
          hideLabel
          value={query}
          onChange={setQuery}
        />
      )}
    </div>
  );
}
