import type { Catalog } from '../translation';

export const library = {
  appNavigation: { en: 'Sections', zh: '导航', ru: 'Разделы' },
  appOpenInTab: { en: 'Open in a tab', zh: '在标签页中打开', ru: 'Открыть во вкладке' },
  appBack: { en: 'Back', zh: '返回', ru: 'Назад' },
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
  libraryTitle: { en: 'Library', zh: '技能库', ru: 'Библиотека' },
  librarySaveSelection: {
    en: 'Save selection as a skill',
    zh: '将所选内容保存为技能',
    ru: 'Сохранить выделенное как навык',
  },
  libraryReadOnlyError: {
    en: '“{name}” belongs to a read-only pack. Clone it to make your own version.',
    zh: '“{name}”属于只读技能包。请克隆后再修改。',
    ru: '«{name}» входит в пакет только для чтения. Создайте копию, чтобы изменить.',
  },
  projectsNameTaken: {
    en: 'A project named “{name}” already exists.',
    zh: '已存在名为“{name}”的项目。',
    ru: 'Проект «{name}» уже есть.',
  },
  projectsPrefixTaken: {
    en: '{prefix} already belongs to the project “{name}”.',
    zh: '{prefix} 已属于项目“{name}”。',
    ru: '{prefix} уже относится к проекту «{name}».',
  },
  starterCodeReview: {
    en: 'Review code for real faults first, then for clarity',
    zh: '审查代码：先找真正的缺陷，再看可读性',
    ru: 'Проверка кода: сначала ошибки, потом ясность',
  },
  starterCommitMessage: {
    en: 'Write a commit message that says why',
    zh: '撰写说明原因的提交信息',
    ru: 'Сообщение коммита, которое объясняет причину',
  },
  starterExplain: {
    en: 'Explain a subject with one worked example',
    zh: '用一个完整的例子讲解主题',
    ru: 'Объяснение темы на одном подробном примере',
  },
  starterProofread: {
    en: 'Fix spelling and grammar, and keep my voice',
    zh: '校对拼写和语法，保留我的文风',
    ru: 'Исправить ошибки, сохранив мой стиль',
  },
  starterSummarize: {
    en: 'Summarize a text, a thread or meeting notes',
    zh: '总结文章、讨论或会议记录',
    ru: 'Краткий пересказ текста, переписки или встречи',
  },
  starterTranslate: {
    en: 'Translate into a language and tone that I choose',
    zh: '按我选择的语言和语气翻译',
    ru: 'Перевод на выбранный язык в выбранном тоне',
  },
  starterBrevity: {
    en: 'Short answers that lead with the point',
    zh: '回答简短，开门见山',
    ru: 'Короткие ответы, главное в начале',
  },
} satisfies Catalog;
