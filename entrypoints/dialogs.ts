import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showDialog } from '@/components/overlay/dialogs/show';
import { provideDialogs } from '@/components/overlay/dialogs-bridge';

export default defineUnlistedScript({ globalName: false, main: () => provideDialogs(showDialog) });
