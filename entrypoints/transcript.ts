import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { drawFold } from '@/components/overlay/fold';
import { provide } from '@/lib/page/later';
import { startTranscript } from '@/lib/page/transcript/start';

export default defineUnlistedScript({
  globalName: false,
  main: () => provide('transcript', (chat) => startTranscript(chat, drawFold)),
});
