import type { Catalog } from '../translation';

export const backup = {
  backupTitle: { en: 'Backup', zh: '备份', ru: 'Резервная копия' },
  backupExplained: {
    en: 'Uninstalling Sigil deletes its data. A backup holds entries, history, trash, projects, chat plans and settings. It is not encrypted.',
    zh: '卸载 Sigil 会删除其数据。备份包含条目、历史、回收站、项目、对话计划和设置，且不加密。',
    ru: 'При удалении Sigil его данные стираются. В копии — записи, история, корзина, проекты, планы чатов и настройки. Она не зашифрована.',
  },
  backupHoldsKey: {
    en: 'Every backup also holds your secret key. Whoever has the file can open the packs encrypted for you.',
    zh: '每份备份还包含你的私钥。拿到该文件的人都能打开为你加密的共享包。',
    ru: 'В каждой копии есть и ваш секретный ключ. Любой, у кого окажется файл, откроет зашифрованные для вас пакеты.',
  },
  backupNow: { en: 'Back up now', zh: '立即备份', ru: 'Создать копию' },
  backupLater: { en: 'Remind me later', zh: '稍后提醒', ru: 'Напомнить позже' },
  backupRestoreFrom: { en: 'Restore from a file', zh: '从文件恢复', ru: 'Восстановить из файла' },
  backupSaved: { en: 'Saved {name}.', zh: '已保存 {name}。', ru: 'Сохранён файл {name}.' },
  backupLast: { en: 'Last backup: {time}.', zh: '上次备份：{time}。', ru: 'Последняя копия: {time}.' },
  backupNever: { en: 'No backup yet.', zh: '尚无备份。', ru: 'Копий ещё нет.' },
  backupUnsaved: {
    en: {
      one: '{count} entry has changes that no backup holds.',
      other: '{count} entries have changes that no backup holds.',
    },
    zh: '{count} 个条目的改动尚未备份。',
    ru: {
      one: 'Изменения в {count} записи не попали в резервную копию.',
      few: 'Изменения в {count} записях не попали в резервную копию.',
      many: 'Изменения в {count} записях не попали в резервную копию.',
      other: 'Изменения в {count} записях не попали в резервную копию.',
    },
  },
  backupSchedule: { en: 'Save to the downloads folder', zh: '保存到下载文件夹', ru: 'Сохранять в папку загрузок' },
  backupOff: { en: 'Only when I ask', zh: '仅手动', ru: 'Только вручную' },
  backupDaily: { en: 'Every day', zh: '每天', ru: 'Каждый день' },
  backupWeekly: { en: 'Every week', zh: '每周', ru: 'Каждую неделю' },
  backupNeedsDownloads: {
    en: 'Scheduled backups need the permission to download files.',
    zh: '定时备份需要下载文件的权限。',
    ru: 'Для копий по расписанию нужно разрешение на загрузку файлов.',
  },
  backupInterrupted: {
    en: 'The browser stopped the download ({reason}).',
    zh: '浏览器中止了下载（{reason}）。',
    ru: 'Браузер прервал загрузку ({reason}).',
  },
  backupKeepsChanging: {
    en: 'The library kept changing while it was read. Try again in a moment.',
    zh: '读取期间库一直在变化。请稍后重试。',
    ru: 'Библиотека менялась во время чтения. Повторите чуть позже.',
  },
  backupFailed: {
    en: 'The last scheduled backup failed. {reason}',
    zh: '上次定时备份失败。{reason}',
    ru: 'Последняя копия по расписанию не удалась. {reason}',
  },
  backupIsFailing: {
    en: 'The last scheduled backup failed.',
    zh: '上次定时备份失败。',
    ru: 'Последняя копия по расписанию не удалась.',
  },
  backupOf: { en: 'Backup of {time}', zh: '{time} 的备份', ru: 'Копия от {time}' },
  backupHolds: {
    en: 'Entries: {entries}. Earlier versions: {revisions}. In the trash: {trash}. Projects: {projects}. Sites: {sites}. Chats: {conversations}.',
    zh: '条目：{entries}。历史版本：{revisions}。回收站：{trash}。项目：{projects}。网站：{sites}。对话：{conversations}。',
    ru: 'Записей: {entries}. Прежних версий: {revisions}. В корзине: {trash}. Проектов: {projects}. Сайтов: {sites}. Чатов: {conversations}.',
  },
  backupRestore: { en: 'Restore', zh: '恢复', ru: 'Восстановить' },
  backupRestored: { en: 'Restored.', zh: '已恢复。', ru: 'Восстановлено.' },
  backupEnableSites: {
    en: 'A backup never enables a site: switch yours on under Sites.',
    zh: '备份不会启用任何网站：请在“网站”中手动启用。',
    ru: 'Копия не включает сайты: включите их в разделе «Сайты».',
  },

  rescueTitle: { en: 'Rescue a damaged library', zh: '抢救损坏的库', ru: 'Спасти повреждённую библиотеку' },
  rescueExplained: {
    en: 'If the disk is full, a record is damaged, or a newer Sigil wrote your library, save what can be read. This changes nothing in it.',
    zh: '如果磁盘已满、记录损坏，或库由更新版本的 Sigil 写入，可在此保存仍可读取的内容。此操作不会更改库。',
    ru: 'Если диск заполнен, запись повреждена или библиотеку записала более новая версия Sigil, сохраните всё, что читается. Библиотека при этом не меняется.',
  },
  rescueEntries: { en: 'Export readable entries', zh: '导出可读的条目', ru: 'Экспортировать уцелевшие записи' },
  rescueDump: { en: 'Export every record', zh: '导出全部记录', ru: 'Экспортировать все данные' },
  rescueHint: {
    en: 'The first file is a bundle for any Sigil to import. The second is the whole database as it is, history and secret key included. If the disk is full, free a little space first.',
    zh: '第一个文件是任何 Sigil 都能导入的合集。第二个是整个数据库的原样副本，含历史和私钥。如果磁盘已满，请先腾出少量空间。',
    ru: 'Первый файл — набор, который импортирует любой Sigil. Второй — вся база как есть, с историей и секретным ключом. Если диск заполнен, сначала освободите немного места.',
  },
  rescueDumped: {
    en: { one: 'Exported {count} record as {name}.', other: 'Exported {count} records as {name}.' },
    zh: '已将 {count} 条记录导出为 {name}。',
    ru: {
      one: 'Экспортирован {count} объект: {name}.',
      few: 'Экспортировано {count} объекта: {name}.',
      many: 'Экспортировано {count} объектов: {name}.',
      other: 'Экспортировано {count} объекта: {name}.',
    },
  },
  rescueMended: {
    en: {
      one: '{count} entry lost a damaged field, and is switched off in the file.',
      other: '{count} entries lost a damaged field, and are switched off in the file.',
    },
    zh: '{count} 个条目丢失了损坏的字段，在文件中已设为停用。',
    ru: {
      one: 'У {count} записи потеряно повреждённое поле; в файле такие записи отключены.',
      few: 'У {count} записей потеряно повреждённое поле; в файле такие записи отключены.',
      many: 'У {count} записей потеряно повреждённое поле; в файле такие записи отключены.',
      other: 'У {count} записей потеряно повреждённое поле; в файле такие записи отключены.',
    },
  },
  rescueLost: {
    en: {
      one: '{count} entry has no readable text. Look for earlier versions in the export of every record.',
      other: '{count} entries have no readable text. Look for earlier versions in the export of every record.',
    },
    zh: '{count} 个条目没有可读的正文。请在全部记录的导出中查找历史版本。',
    ru: {
      one: 'У {count} записи нет читаемого текста. Прежние версии ищите в экспорте всех данных.',
      few: 'У {count} записей нет читаемого текста. Прежние версии ищите в экспорте всех данных.',
      many: 'У {count} записей нет читаемого текста. Прежние версии ищите в экспорте всех данных.',
      other: 'У {count} записей нет читаемого текста. Прежние версии ищите в экспорте всех данных.',
    },
  },
  rescueUnreadable: {
    en: { one: 'The browser could not read {count} record.', other: 'The browser could not read {count} records.' },
    zh: '浏览器无法读取 {count} 条记录。',
    ru: {
      one: 'Браузер не смог прочитать {count} объект.',
      few: 'Браузер не смог прочитать {count} объекта.',
      many: 'Браузер не смог прочитать {count} объектов.',
      other: 'Браузер не смог прочитать {count} объекта.',
    },
  },
  rescueBrokenStore: {
    en: 'The browser could not read all of “{store}”.',
    zh: '浏览器无法完整读取“{store}”。',
    ru: 'Браузер не смог целиком прочитать «{store}».',
  },
  backupRestoreHint: {
    en: 'Where an entry differs, the newer is chosen, and a replaced text goes into its history. Entries come back as they were, always-on included, so restore only your own backups.',
    zh: '条目有差异时会选中较新的一方，被替换的文本会进入历史记录。条目将按原样恢复（包括常驻设置），因此请只恢复你自己的备份。',
    ru: 'Если записи различаются, выбрана более новая, а заменённый текст попадает в историю. Записи возвращаются как были, включая постоянные, поэтому восстанавливайте только свои копии.',
  },
  restoreBackup: { en: 'Restore a backup', zh: '恢复备份', ru: 'Восстановить копию' },
  restoreInstead: { en: 'Restore the backup {source}', zh: '恢复备份 {source}', ru: 'Восстановить копию {source}' },
  restoreYoursNewer: {
    en: 'Yours is newer than the backup’s.',
    zh: '你的版本比备份中的新。',
    ru: 'Ваша запись новее, чем в копии.',
  },
  restoreBackupNewer: {
    en: 'The backup’s is newer than yours.',
    zh: '备份中的版本比你的新。',
    ru: 'Запись в копии новее вашей.',
  },
  restoreChooseFolders: {
    en: 'A backup holds no access to a folder: choose yours again under Sources.',
    zh: '备份不包含文件夹的访问权限：请在“来源”中重新选择。',
    ru: 'Копия не хранит доступ к папкам: выберите их заново в разделе «Источники».',
  },
  restoreNoSchedule: {
    en: 'A schedule is not restored, and this browser has none: set one under Share.',
    zh: '备份计划不会被恢复，此浏览器目前没有计划：请在“分享”中设置。',
    ru: 'Расписание не восстанавливается, и в этом браузере его нет: задайте его там же, где создаёте копии.',
  },
  backupCutShort: {
    en: 'This backup is cut short or damaged, so nothing was read from it. Copy it again, or use an earlier one.',
    zh: '此备份不完整或已损坏，未读取任何内容。请重新复制，或使用更早的备份。',
    ru: 'Резервная копия обрезана или повреждена, из неё ничего не прочитано. Скопируйте её заново или возьмите более раннюю.',
  },
  spaceTitle: {
    en: 'What takes the space',
    zh: '空间占用',
    ru: 'Что занимает место',
  },
  spaceMeasuring: {
    en: 'Measuring…',
    zh: '正在统计…',
    ru: 'Подсчёт…',
  },
  spaceEntries: {
    en: 'Entries and their files',
    zh: '条目及其文件',
    ru: 'Записи и их файлы',
  },
  spaceHistory: {
    en: 'Earlier versions',
    zh: '历史版本',
    ru: 'Прежние версии',
  },
  spaceTrash: {
    en: 'Trash',
    zh: '回收站',
    ru: 'Корзина',
  },
  spaceChats: {
    en: 'Records of chats',
    zh: '对话记录',
    ru: 'Сведения о чатах',
  },
  spaceImports: {
    en: 'Log of imports',
    zh: '导入日志',
    ru: 'Журнал импорта',
  },
  spaceOther: {
    en: 'Lists, search and settings',
    zh: '列表、搜索和设置',
    ru: 'Списки, поиск и настройки',
  },
  spaceLargest: {
    en: 'The largest entries, with their history:',
    zh: '最大的条目（含历史）：',
    ru: 'Самые большие записи вместе с историей:',
  },
  spaceHint: {
    en: 'Sizes are before the browser compresses them. To free an entry’s space, delete it and then remove it from the trash.',
    zh: '以上为浏览器压缩前的大小。要释放条目占用的空间，请先删除它，再从回收站中彻底移除。',
    ru: 'Размеры указаны до сжатия браузером. Чтобы освободить место, удалите запись, а затем уберите её из корзины.',
  },
} satisfies Catalog;
