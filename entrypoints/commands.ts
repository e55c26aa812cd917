import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startCommands } from '@/lib/page/commands/start';
import { provide } from '@/lib/page/later';

export default defineUnlistedScript({ globalName: false, main: () => provide('commands', startCommands) });
