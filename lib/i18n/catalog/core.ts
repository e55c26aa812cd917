import type { Catalog } from '../translation';

export const core = {
  language: { en: 'en', zh: 'zh-CN', ru: 'ru' },
  extensionName: { en: 'Sigil', zh: 'Sigil', ru: 'Sigil' },
  extensionDescription: {
    en: 'One personal library of Markdown skills for every web chat. Pick a skill as you type, and send.',
    zh: '一个 Markdown 技能库，通用于所有网页聊天。输入时选择技能，然后发送。',
    ru: 'Личная библиотека навыков в Markdown для любого веб-чата. Выберите навык при вводе и отправьте.',
  },
  openPickerCommand: { en: 'Open the skill picker', zh: '打开技能选择器', ru: 'Открыть список навыков' },
  tokenCount: {
    en: { one: '{count} token', other: '{count} tokens' },
    zh: '{count} 个 token',
    ru: { one: '{count} токен', few: '{count} токена', many: '{count} токенов', other: '{count} токена' },
  },
  entryCount: {
    en: { one: '{count} entry', other: '{count} entries' },
    zh: '{count} 个条目',
    ru: { one: '{count} запись', few: '{count} записи', many: '{count} записей', other: '{count} записи' },
  },
  cancel: { en: 'Cancel', zh: '取消', ru: 'Отмена' },
  close: { en: 'Close', zh: '关闭', ru: 'Закрыть' },
  undo: { en: 'Undo', zh: '撤销', ru: 'Отменить' },
  errorUnreachable: {
    en: 'Sigil’s background worker did not answer. Try again, or reload the page.',
    zh: 'Sigil 后台没有响应。请重试或刷新页面。',
    ru: 'Фоновый процесс Sigil не отвечает. Повторите попытку или обновите страницу.',
  },
  errorUnexpected: { en: 'Something went wrong: {detail}', zh: '出错了：{detail}', ru: 'Произошла ошибка: {detail}' },
  errorForbidden: {
    en: 'That is not allowed from here.',
    zh: '不允许在此处执行该操作。',
    ru: 'Отсюда это сделать нельзя.',
  },
  errorInvalid: { en: 'That is not valid: {detail}', zh: '内容无效：{detail}', ru: 'Недопустимые данные: {detail}' },
  errorDiskFull: {
    en: 'The disk is full, so nothing was changed. Free some space, or export your library from Share.',
    zh: '磁盘已满，未做任何更改。请释放空间，或在“分享”中导出技能库。',
    ru: 'Диск заполнен, поэтому ничего не изменено. Освободите место или экспортируйте библиотеку.',
  },
  errorNewerDatabase: {
    en: 'A newer version of Sigil wrote this library. It was left untouched: update Sigil, or export what is readable.',
    zh: '此技能库由更新版本的 Sigil 写入，未做改动。请更新 Sigil，或导出可读取的内容。',
    ru: 'Библиотека записана более новой версией Sigil и не изменена. Обновите Sigil или экспортируйте то, что читается.',
  },
  errorDamaged: {
    en: 'The stored record of “{name}” is damaged. It was left untouched, and you can export what is readable.',
    zh: '“{name}”的存储记录已损坏，未做改动。你可以导出可读取的内容。',
    ru: 'Запись «{name}» повреждена и оставлена как есть. Можно экспортировать то, что читается.',
  },
  errorMissing: { en: 'That entry no longer exists.', zh: '该条目已不存在。', ru: 'Этой записи больше нет.' },
  errorNameTaken: {
    en: 'An entry named “{name}” already exists here. Choose another name.',
    zh: '已存在名为“{name}”的条目。请换一个名称。',
    ru: 'Запись с именем «{name}» уже есть. Выберите другое имя.',
  },
} satisfies Catalog;
