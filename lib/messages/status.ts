import browser from 'webextension-polyfill';

/** How Sigil fares in a tab. `missed`: the last message left without what was due. */
export const STATUSES = ['working', 'missed', 'no-composer'] as const;
export type Status = (typeof STATUSES)[number];

const QUESTION = 'status';

/** Only a frame that has a composer gives an answer, so that it speaks for its whole tab. */
export function answerStatus(status: () => Status | undefined, signal: AbortSignal): void {
  browser.runtime.onMessage.addListener((message: unknown) => {
    const answer = message === QUESTION && !signal.aborted && status();
    return answer ? Promise.resolve(answer) : undefined;
  });
}

export const askStatus = (tabId: number): Promise<Status | undefined> =>
  browser.tabs.sendMessage(tabId, QUESTION).then(
    (answer) => STATUSES.find((status) => status === answer),
    () => undefined,
  );
