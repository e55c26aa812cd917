import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { FALLBACKS } from '@/lib/page/editors/fallbacks';
import { provide } from '@/lib/page/later';

export default defineUnlistedScript({ globalName: false, main: () => provide('fallbacks', FALLBACKS) });
