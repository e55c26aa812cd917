import type { IndexMode } from '../sites/settings';
import { t } from './t';

const NAMES = {
  fitted: 'indexFitted',
  full: 'sitesManifestFull',
  names: 'sitesManifestNames',
  off: 'sitesManifestOff',
} as const;

/** A choice of index, with what it costs once that is known. */
export const modeLabel = (mode: IndexMode, tokens?: number): string =>
  tokens ? `${t(NAMES[mode])} · ${t('tokenCount', { count: tokens })}` : t(NAMES[mode]);
