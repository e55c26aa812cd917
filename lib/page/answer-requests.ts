import { t } from '../i18n/t';
import { mentionText } from '../prompt/mentions';
import { requestsIn, resolveRequest } from '../prompt/requests';
import type { Reference } from '../prompt/select';
import type { Chat } from './chat';
import { appendToDraft, mayFill } from './composer/fill';
import type { FinishedReply } from './transcript/reply-watcher';

/** Users of similar tools report muted accounts, so automatic sends are slow and few. */
const AUTOMATIC = { pauseMs: 3000, mostInARow: 3 };
const TOPICS = ['request', 'request-refused'];

/** Answers a model's `view_skill(…)` with a mention in the composer, for the user to send. */
export function answerRequests(chat: Chat): void {
  const { view, site, composers, sender, library, conversation } = chat;
  let automaticInARow = 0;
  let isAutomatic = false;
  let pending = new AbortController();

  const written = (references: Reference[]) =>
    references.map((one) => mentionText(one, site.settings.triggers)).join(' ');
  const offer = (references: Reference[]) => ({
    label: t('requestAdd', { names: written(references) }),
    run: () => composers.main && void appendToDraft(composers.main, `${written(references)} `),
  });

  function sendLater(draft: string): void {
    pending = new AbortController();
    const signal = AbortSignal.any([pending.signal, chat.signal]);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const send = () => {
      const composer = composers.main;
      pending.abort();
      view.dismiss('request');
      if (composer?.editor.read().text.trim() !== draft) return;
      isAutomatic = true;
      void sender.send(composer).finally(() => {
        isAutomatic = false;
      });
    };
    const restart = () => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(send, AUTOMATIC.pauseMs);
    };
    document.addEventListener('visibilitychange', restart, { signal });
    signal.addEventListener('abort', () => clearTimeout(timer));
    restart();
    view.notify('request', {
      text: t('requestSending', { names: draft }),
      actions: [{ label: t('cancel'), run: () => pending.abort() }],
    });
  }

  async function load(references: Reference[]): Promise<void> {
    const composer = composers.main;
    const names = written(references);
    if (!composer || !mayFill(composer) || !(await appendToDraft(composer, `${names} `))) {
      view.notify('request', { text: t('requestOverDraft'), actions: [offer(references)] });
    } else if (site.settings.autoLoad && automaticInARow < AUTOMATIC.mostInARow) sendLater(names);
    else view.notify('request', { text: t(site.settings.autoLoad ? 'requestPaused' : 'requestReady', { names }) });
  }

  async function answer(reply: FinishedReply): Promise<void> {
    const requests = requestsIn(reply.text).filter((request) => reply.isNew(`view ${request}`));
    const { id, off } = conversation.current;
    if (requests.length === 0 || off) return;
    if (!library.isCurrent) await library.refresh();
    if (conversation.current.id !== id) return;
    const results = requests.slice(0, 20).map((request) => ({
      request: request.slice(0, 120),
      ...resolveRequest(request, library.visible(chat.model), conversation.current.delivered),
    }));
    const refused = results.filter((result) => result.outcome !== 'load');
    if (refused.length > 0) {
      view.notify('request-refused', {
        text: refused
          .map(({ outcome, request }) =>
            t(outcome === 'script' ? 'requestScript' : 'requestUnknown', { name: request }),
          )
          .join(' '),
        tone: 'problem',
        actions: refused.flatMap((result) => (result.offer ? [offer([result.offer])] : [])),
      });
    }
    const references = results.flatMap((result) => (result.outcome === 'load' ? [result.reference] : []));
    if (references.length > 0) await load(references);
  }

  function forget(): void {
    pending.abort();
    for (const topic of TOPICS) view.dismiss(topic);
  }

  chat.replies.finished.on((reply) => void answer(reply).catch((error) => chat.report('request', error)));
  chat.switched.on(forget);
  sender.sent.on(() => {
    automaticInARow = isAutomatic ? automaticInARow + 1 : 0;
    forget();
  });
}
