import browser from 'webextension-polyfill';
import { allPacks } from '../../store/packs';
import { backupState, DAY_MS } from './backup-state';
import { checkFollowed } from './packs';
import { backUpToDownloads } from './scheduled-backup';

const MINUTE_MS = 60_000;
const PERIODS_MS = { off: undefined, daily: DAY_MS, weekly: 7 * DAY_MS };

async function setAlarm(name: string, periodMs: number | undefined, lastAt = 0): Promise<void> {
  if (!periodMs) return void (await browser.alarms.clear(name));
  const periodInMinutes = periodMs / MINUTE_MS;
  if ((await browser.alarms.get(name))?.periodInMinutes === periodInMinutes) return;
  await browser.alarms.create(name, { when: Math.max(Date.now() + MINUTE_MS, lastAt + periodMs), periodInMinutes });
}

/** An alarm exists only while the user has asked for something regular. */
export async function syncAlarms(): Promise<void> {
  const [{ schedule, lastAt }, packs] = await Promise.all([backupState(), allPacks()]);
  await setAlarm('backup', PERIODS_MS[schedule], lastAt);
  await setAlarm('packs', packs.some(({ follow }) => follow?.daily) ? DAY_MS : undefined);
}

export function watchAlarms(): void {
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === 'backup') backUpToDownloads().catch(console.error);
    if (name === 'packs') checkFollowed().catch(console.error);
  });
  // Browsers may drop alarms at a restart or an update.
  for (const event of [browser.runtime.onStartup, browser.runtime.onInstalled]) {
    event.addListener(() => void syncAlarms().catch(console.error));
  }
}
