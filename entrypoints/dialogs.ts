import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showDialog } from '@/components/overlay/dialogs/show';
import { provide } from '@/lib/page/later';

export default defineUnlistedScript({ globalName: false, main: () => provide('dialogs', showDialog) });
