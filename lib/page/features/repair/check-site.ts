import browser from 'webextension-polyfill';
import type { Step } from '@/components/overlay/dialogs/check-site';
import type { TextKey } from '../../../i18n/catalog';
import { type Phrase, phraseOf } from '../../../i18n/problem';
import { HINT_NAMES } from '../../../sites/profile';
import type { Composer } from '../../composer/composer';
import type { ComposerFinder } from '../../composer/finder';
import type { Page } from '../../dom/page';
import { until } from '../../dom/waiting';
import type { DraftWriter } from '../../draft-writer';
import type { LibraryState } from '../../state/library';
import type { Replies } from '../../state/reply';
import type { SiteState } from '../../state/site';

export interface CheckNeeds {
  page: Page;
  composers: ComposerFinder;
  site: SiteState;
  library: LibraryState;
  replies: Replies;
  writer: DraftWriter;
}

const PROBE = 'A test by Sigil.\n\n\t  Nothing is sent.\n\n';

const step = (name: TextKey, result: Step['result'], key: TextKey, params?: Phrase['params']): Step => ({
  name,
  result,
  note: { key, params },
});

/** Writes a few lines, looks for the send button while the draft is not empty, and takes them out again. */
async function tryComposer({ writer }: CheckNeeds, composer: Composer): Promise<Step[]> {
  const { editor } = composer;
  const words = editor.read().text;
  if (!composer.showsStop()) composer.noteIdle();
  const isWritten = await writer.prepend(editor, PROBE, words);
  const button = (await until(() => composer.sendButton()?.isSure, 500)) || composer.sendButton();
  if (isWritten) await writer.remove(editor, PROBE.length, words);
  return [
    isWritten ? step('checkWrite', 'passed', 'checkWriteWorks') : step('checkWrite', 'failed', 'checkWriteFails'),
    button === true
      ? step('checkSend', 'passed', 'checkFound')
      : step('checkSend', 'failed', button ? 'checkSendGuessed' : 'checkNotFound'),
  ];
}

function checkReplies({ page, site, replies }: CheckNeeds): Step {
  if (replies.progress === 'read' || page.all(site.hints('assistant')).length > 0)
    return step('checkReply', 'passed', 'checkFound');
  return replies.progress === 'unseen'
    ? step('checkReply', 'failed', 'checkNotFound')
    : step('checkReply', 'skipped', 'checkReplyLater');
}

/** Tries each step of a send, short of sending. */
export async function checkSite(needs: CheckNeeds): Promise<Step[]> {
  const { library, composers, site } = needs;
  composers.locate();
  const composer = composers.main;
  const libraryStep = await library.refresh().then(
    () => step('checkLibrary', 'passed', 'entryCount', { count: library.size }),
    (error): Step => ({ name: 'checkLibrary', result: 'failed', note: phraseOf(error) }),
  );
  site.readModel();
  const model = site.model.peek();
  return [
    libraryStep,
    composer
      ? step('checkComposer', 'passed', 'checkFound')
      : step('checkComposer', 'failed', site.isOnChatPath ? 'checkNotFound' : 'checkNotChatPath'),
    ...(composer ? await tryComposer(needs, composer) : []),
    checkReplies(needs),
    model ? step('checkModel', 'passed', 'checkFound') : step('checkModel', 'skipped', 'checkModelUnknown'),
  ];
}

/** For a bug report. It holds no chat text, no entry, and no address beyond the host. */
export function reportOf({ site, page, composers }: CheckNeeds, steps: Step[]): string {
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
