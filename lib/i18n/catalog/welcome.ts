import type { Catalog } from '../translation';

export const welcome = {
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
  welcomeTitle: { en: 'Welcome to Sigil', zh: '欢迎使用 Sigil', ru: 'Добро пожаловать в Sigil' },
  welcomeLink: { en: 'Getting started', zh: '入门指南', ru: 'С чего начать' },
  welcomeText: {
    en: 'One library of skills for every web chat. It stays in this browser: no account, no server.',
    zh: '一个技能库，通用于所有网页聊天。数据只保存在此浏览器中，无需账号，没有服务器。',
    ru: 'Одна библиотека навыков для любого веб-чата. Она хранится в этом браузере: без учётной записи и сервера.',
  },
  welcomeDone: { en: 'Done', zh: '已完成', ru: 'Готово' },
  welcomeSite: { en: 'Enable a chat site', zh: '启用一个聊天网站', ru: 'Включите сайт с чатом' },
  welcomeSkills: { en: 'Add some skills', zh: '添加技能', ru: 'Добавьте навыки' },
  welcomeSkillsText: {
    en: 'Start with a few for code and writing, or bring the skills, rules and prompts that you already have.',
    zh: '先添加几个编程和写作技能，或导入你已有的技能、规则和提示词。',
    ru: 'Начните с нескольких навыков для кода и текстов или перенесите свои навыки, правила и промпты.',
  },
  welcomeTry: { en: 'Type $ in the chat', zh: '在对话中输入 $ 或 ￥', ru: 'Введите $ в чате' },
  welcomeTryText: {
    en: 'Pick a skill with Tab, write your message and send it as usual. Alt+Shift+S opens the list too.',
    zh: '按 Tab 选择技能，写好消息后照常发送。按 Alt+Shift+S 也能打开列表。',
    ru: 'Выберите навык клавишей Tab, допишите сообщение и отправьте как обычно. Список открывается и по Alt+Shift+S.',
  },
  welcomeSample: { en: 'how do vaccines work?', zh: '疫苗是如何起作用的？', ru: 'как работают вакцины?' },
  welcomePin: {
    en: 'Pin Sigil to the toolbar, and your library and the switch for any site are one click away.',
    zh: '将 Sigil 固定到工具栏，即可一键打开技能库和网站开关。',
    ru: 'Закрепите Sigil на панели, и библиотека с переключателем сайта будут в одном клике.',
  },
} satisfies Catalog;
