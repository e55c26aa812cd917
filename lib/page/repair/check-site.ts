import { browser } from 'wxt/browser';
import type { TextKey } from '../../i18n/catalog';
import { type Phrase, phraseOf } from '../../i18n/problem';
import { HINT_NAMES } from '../../sites/profile';
import type { Chat } from '../chat';
import type { Composer } from '../composer/composer';
import { until } from '../dom/waiting';
import { removeBlock, writeBlock } from '../send/write';

export interface Step {
  name: TextKey;
  result: 'passed' | 'failed' | 'skipped';
  note: Phrase;
}

const PROBE = 'BEGIN SIGIL\nA test.\n\n\t  Nothing is sent.\nEND SIGIL\n\n';

const step = (name: TextKey, result: Step['result'], key: TextKey, params?: Phrase['params']): Step => ({
  name,
  result,
  note: { key, params },
});

/** Writes a small block, looks for the send button while the draft is not empty, and takes the block out again. */
async function tryComposer(chat: Chat, composer: Composer): Promise<Step[]> {
  const { editor } = composer;
  const { words } = chat.planner.plan(composer);
  if (composer.isEmpty && !composer.showsStop()) composer.idleLooks = composer.looks();
  const isWritten = await writeBlock(editor, PROBE, words, chat.site);
  const button = (await until(() => composer.sendButton()?.isSure, 500)) || composer.sendButton();
  await removeBlock(editor, words);
  return [
    isWritten ? step('checkWrite', 'passed', 'checkWriteWorks') : step('checkWrite', 'failed', 'checkWriteFails'),
    button === true
      ? step('checkSend', 'passed', 'checkFound')
      : step('checkSend', 'failed', button ? 'checkSendGuessed' : 'checkNotFound'),
  ];
}

function checkReplies({ page, site, replies: { watcher } }: Chat): Step {
  if (watcher?.hasRead || page.all(site.hints('assistant')).length > 0)
    return step('checkReply', 'passed', 'checkFound');
  return watcher?.hasLostMessage
    ? step('checkReply', 'failed', 'checkNotFound')
    : step('checkReply', 'skipped', 'checkReplyLater');
}

/** Tries each step of a send, short of sending. */
export async function checkSite(chat: Chat): Promise<Step[]> {
  const { library, composers, site } = chat;
  composers.locate();
  const composer = composers.main;
  const libraryStep = await library.refresh().then(
    () => step('checkLibrary', 'passed', 'entryCount', { count: library.visible(chat.model).size }),
    (error): Step => ({ name: 'checkLibrary', result: 'failed', note: phraseOf(error) }),
  );
  const model = site.modelOnPage();
  return [
    libraryStep,
    composer
      ? step('checkComposer', 'passed', 'checkFound')
      : step('checkComposer', 'failed', site.isOnChatPath ? 'checkNotFound' : 'checkNotChatPath'),
    ...(composer ? await tryComposer(chat, composer) : []),
    checkReplies(chat),
    model ? step('checkModel', 'passed', 'checkFound') : step('checkModel', 'skipped', 'checkModelUnknown'),
  ];
}

/** For a bug report. It holds no chat text, no entry, and no address beyond the host. */
export function reportOf({ site, page, composers }: Chat, steps: Step[]): string {
  const editor = composers.main?.editor;
  const report = {
    sigil: browser.runtime.getManifest().version,
    browser: navigator.userAgent,
    host: location.host,
    profile: site.profile?.id ?? null,
    editor: editor ? { tag: editor.element.localName, writes: editor.writes.map(({ name }) => name) } : null,
    steps: Object.fromEntries(steps.map(({ name, result, note }) => [name, `${result} (${note.key})`])),
    hintMatches: Object.fromEntries(
      HINT_NAMES.filter((name) => site.hints(name).length > 0).map((name) => [name, page.all(site.hints(name)).length]),
    ),
    learnt: site.record.learnt,
  };
  return JSON.stringify(report, null, 2);
}
