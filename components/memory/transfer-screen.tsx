import type { ComponentChildren } from 'preact';
import { t } from '@/lib/i18n/t';
import type { TransferView } from '@/lib/messages/memory';
import { useAsk } from '../app/use-ask';
import { siteName } from '../sites/site-facts';
import { useSites } from '../sites/use-sites';
import type { Options } from '../ui/field';
import { Failure, Notice } from '../ui/notice';
import { Screen } from '../ui/screen';
import './memory.css';

export interface Review {
  transfer: TransferView;
  /** The enabled sites. */
  sites: Options<string>;
  reload: () => void;
}

interface Props {
  title: string;
  params: URLSearchParams;
  children: (review: Review) => ComponentChildren;
}

/** Loads what a command left for review. It is kept only until the browser closes. */
export function TransferScreen({ title, params, children }: Props) {
  const id = params.get('id');
  const { value: transfer, error, reload } = useAsk('transfer.read', { id: id ?? 'none' });
  const { value: all, error: sitesError } = useSites();
  const sites = all?.filter(({ enabled }) => enabled).map(({ origin }) => [origin, siteName(origin)] as const);
  if (transfer && sites) return children({ transfer, sites, reload });
  return (
    <Screen title={title}>{id ? <Failure error={error ?? sitesError} /> : <Notice>{t('transferGone')}</Notice>}</Screen>
  );
}
