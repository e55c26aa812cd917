import browser from 'webextension-polyfill';
import type { Handlers } from '../../messages/call';
import type { rankingCalls } from '../../messages/ranking';
import { onLibraryChange } from '../../store/library';
import { switchTag, tagSwitchesAt } from '../../store/tag-switches';
import { indexProgress, updateIndex } from './indexer';

/** Lets a run of saves end, and open pages read the change, before the worker turns to the index. */
const QUIET_MS = 300;

export const rankingHandlers: Handlers<typeof rankingCalls> = {
  'index.progress': indexProgress,
  'tags.at': tagSwitchesAt,
  'tags.switch': ({ owner, tag, state }) => switchTag(owner, tag, state),
};

/** Keeps the index up to date ahead of need. Whatever ranks checks it again, and resumes a run that was cut short. */
export function watchIndex(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const updateSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => updateIndex().catch(console.error), QUIET_MS);
  };
  onLibraryChange(updateSoon);
  browser.runtime.onInstalled.addListener(updateSoon);
  browser.runtime.onStartup.addListener(updateSoon);
}
