import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { provide } from '@/lib/page/later';
import { fieldsOf, fillAndCount } from '@/lib/prompt/variables';

export default defineUnlistedScript({
  globalName: false,
  main: () => provide('variables', { fieldsOf, fillAndCount }),
});
