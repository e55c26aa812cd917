import { catalogs } from './catalog';
import type { Catalog } from './translation';

const FOLDERS = { en: 'en', zh: 'zh_CN', ru: 'ru' } as const;

/** The `_locales` folder, written at build time so that keys are typed and translations stand side by side. */
export function localeFiles(): { relativeDest: string; contents: string }[] {
  return (['en', 'zh', 'ru'] as const).map((language) => {
    const messages: Record<string, { message: string }> = {};
    for (const [key, translation] of catalogs.flatMap((catalog: Catalog) => Object.entries(catalog))) {
      const text = translation[language];
      // The bare key always exists, or the browser would fall back to English for it.
      const forms = typeof text === 'string' ? { other: text } : text;
      for (const [form, message] of Object.entries(forms)) {
        messages[form === 'other' ? key : `${key}_${language}_${form}`] = { message: message.replaceAll('$', '$$$$') };
      }
    }
    return { relativeDest: `_locales/${FOLDERS[language]}/messages.json`, contents: JSON.stringify(messages) };
  });
}
