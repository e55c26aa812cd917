import type { Catalog } from '../translation';

export const app = {
  appNavigation: { en: 'Sections', zh: '导航', ru: 'Разделы' },
  appOpenInTab: { en: 'Open in a tab', zh: '在标签页中打开', ru: 'Открыть во вкладке' },
  appBack: { en: 'Back', zh: '返回', ru: 'Назад' },
  errorStorage: {
    en: 'The browser could not use its storage, so nothing was changed. Check that the disk has room, and try again.',
    zh: '浏览器无法使用其存储，因此未做任何更改。请确认磁盘还有空间，然后重试。',
    ru: 'Браузер не смог обратиться к хранилищу, и ничего не изменилось. Проверьте место на диске и повторите попытку.',
  },
  appRescue: { en: 'Export what is readable', zh: '导出可读取的内容', ru: 'Экспортировать то, что читается' },
  appNoSuchPage: { en: 'There is no such page', zh: '没有这个页面', ru: 'Такой страницы нет' },
  appDismiss: { en: 'Dismiss', zh: '关闭提示', ru: 'Скрыть' },
  diffSame: { en: 'The text is the same.', zh: '文本相同。', ru: 'Текст не отличается.' },
  diffAdded: { en: 'Added:', zh: '新增：', ru: 'Добавлено:' },
  diffRemoved: { en: 'Removed:', zh: '删除：', ru: 'Удалено:' },
  diffUnchanged: {
    en: { one: '{count} unchanged line', other: '{count} unchanged lines' },
    zh: '{count} 行未改动',
    ru: {
      one: '{count} строка без изменений',
      few: '{count} строки без изменений',
      many: '{count} строк без изменений',
      other: '{count} строки без изменений',
    },
  },
} satisfies Catalog;
