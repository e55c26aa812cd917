import type { Catalog } from '../translation';

export const exporting = {
  shareTitle: { en: 'Share', zh: '分享', ru: 'Обмен' },
  sharePrivate: {
    en: 'Your entries stay in this browser until you export them.',
    zh: '在你导出之前，条目只保存在此浏览器中。',
    ru: 'Записи остаются в этом браузере, пока вы их не экспортируете.',
  },
  exportTitle: { en: 'Export', zh: '导出', ru: 'Экспорт' },
  exportSome: {
    en: { one: 'Export {count} entry', other: 'Export {count} entries' },
    zh: '导出 {count} 个条目',
    ru: {
      one: 'Экспортировать {count} запись',
      few: 'Экспортировать {count} записи',
      many: 'Экспортировать {count} записей',
      other: 'Экспортировать {count} записи',
    },
  },
  exportFormat: { en: 'Format', zh: '格式', ru: 'Формат' },
  exportAll: { en: 'Export all', zh: '全部导出', ru: 'Экспортировать всё' },
  exportAction: { en: 'Export', zh: '导出', ru: 'Экспортировать' },
  exportBundle: { en: 'Sigil bundle', zh: 'Sigil 合集', ru: 'Набор Sigil' },
  exportBundleHint: {
    en: 'Every field and supporting file, but no history.',
    zh: '包含所有字段和附属文件，不含历史。',
    ru: 'Все поля и вложенные файлы, но без истории.',
  },
  exportMarkdown: { en: 'Markdown', zh: 'Markdown', ru: 'Markdown' },
  exportMarkdownHint: {
    en: 'One file for each entry. It cannot hold supporting files, projects or packs.',
    zh: '每个条目一个文件。无法包含附属文件、项目或共享包。',
    ru: 'По файлу на запись. Без вложенных файлов, проектов и пакетов.',
  },
  exportSkills: { en: 'Agent Skills zip', zh: 'Agent Skills zip', ru: 'Архив Agent Skills' },
  exportSkillsHint: {
    en: 'One folder for each entry. It cannot hold projects or packs, and other tools ignore kind, delivery and site limits.',
    zh: '每个条目一个文件夹。无法包含项目或共享包，其他工具会忽略类型、发送方式和网站限制。',
    ru: 'По папке на запись. Без проектов и пакетов; вид, доставку и ограничения по сайтам другие программы не учтут.',
  },
  exportOpenWebUi: { en: 'Open WebUI skills', zh: 'Open WebUI 技能', ru: 'Навыки Open WebUI' },
  exportOpenWebUiHint: {
    en: 'Holds only name, description, text, files, tags and the active switch.',
    zh: '只包含名称、描述、正文、文件、标签和启用状态。',
    ru: 'Только имя, описание, текст, файлы, метки и признак включения.',
  },
  exportWorking: { en: 'Preparing the file…', zh: '正在准备文件…', ru: 'Подготовка файла…' },
  exportDone: {
    en: { one: 'Exported {count} entry as {name}.', other: 'Exported {count} entries as {name}.' },
    zh: '已将 {count} 个条目导出为 {name}。',
    ru: {
      one: 'Экспортирована {count} запись: {name}.',
      few: 'Экспортировано {count} записи: {name}.',
      many: 'Экспортировано {count} записей: {name}.',
      other: 'Экспортировано {count} записи: {name}.',
    },
  },
  exportLeftChatEntries: {
    en: {
      one: '{count} entry that belongs to one chat was left out. A backup holds those.',
      other: '{count} entries that belong to one chat were left out. A backup holds those.',
    },
    zh: '未包含 {count} 个仅属于单个对话的条目。备份中会包含它们。',
    ru: {
      one: 'Пропущена {count} запись из отдельных чатов. Такие записи есть в резервной копии.',
      few: 'Пропущено {count} записи из отдельных чатов. Такие записи есть в резервной копии.',
      many: 'Пропущено {count} записей из отдельных чатов. Такие записи есть в резервной копии.',
      other: 'Пропущено {count} записи из отдельных чатов. Такие записи есть в резервной копии.',
    },
  },
  exportLeftDamaged: {
    en: 'Left out as damaged: {names}. “Rescue a damaged library” saves what is readable.',
    zh: '因损坏而未包含：{names}。可用“抢救损坏的库”保存可读的部分。',
    ru: 'Пропущены как повреждённые: {names}. Уцелевшее сохранит «Спасти повреждённую библиотеку».',
  },
} satisfies Catalog;
