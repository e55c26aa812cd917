import { defineContentScript } from 'wxt/utils/define-content-script';
import { drawFold } from '@/components/overlay/fold';
import { mountOverlay } from '@/components/overlay/mount';
import { runWhileEnabled } from '@/lib/page/lifecycle';
import { startChat } from '@/lib/page/start';

export default defineContentScript({
  // The worker registers this for each enabled site. Any pattern here would become a required permission.
  matches: [],
  registration: 'runtime',
  noScriptStartedPostMessage: true,
  main() {
    runWhileEnabled((view, signal) => startChat(view, signal, { overlay: mountOverlay, fold: drawFold }));
  },
});
