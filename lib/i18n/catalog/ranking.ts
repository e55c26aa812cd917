import type { Catalog } from '../translation';

export const ranking = {
  indexBuilding: {
    en: 'Reading your entries, to match them with messages. Chats work meanwhile.',
    zh: '正在读取条目，以便与消息匹配。期间可以正常对话。',
    ru: 'Записи индексируются для подбора к сообщениям. Чаты при этом работают.',
  },
  indexFitted: { en: 'Fitted to the message', zh: '按消息匹配', ru: 'По сообщению' },
  indexMatchCost: {
    en: 'Describing the skills that fit the message adds about {tokens}.',
    zh: '描述与消息相关的技能另加约 {tokens} 个。',
    ru: 'Описания подходящих к сообщению навыков добавят ещё около {tokens}.',
  },
  indexAsNote: { en: 'Its text, among the notes', zh: '全文列在笔记中', ru: 'Текст среди заметок' },
  indexAsName: { en: 'Its name in the index', zh: '索引中只列名称', ru: 'Только имя в списке' },
  indexForChat: { en: 'Index', zh: '索引', ru: 'Список' },
  indexDescribed: {
    en: 'Described for this draft: {count}',
    zh: '为这条草稿描述的条目：{count}',
    ru: 'Описано для этого черновика: {count}',
  },
  indexPin: { en: 'Pin', zh: '固定', ru: 'Закрепить' },
  indexUnpin: { en: 'Unpin', zh: '取消固定', ru: 'Открепить' },
  indexPinOne: {
    en: 'Always describe {name} in this chat',
    zh: '在此对话中始终描述 {name}',
    ru: 'Всегда описывать {name} в этом чате',
  },
  indexUnpinOne: { en: 'Unpin {name}', zh: '取消固定 {name}', ru: 'Открепить {name}' },
  suggestSetting: { en: 'Suggest skills while I type', zh: '输入时推荐技能', ru: 'Предлагать навыки при вводе' },
  suggestSettingHint: {
    en: 'Up to three that clearly fit appear by the pill. Nothing is added until you pick one.',
    zh: '最多三个明显相关的技能会显示在状态条旁。不选就不会添加。',
    ru: 'Рядом с индикатором появится до трёх подходящих. Ничего не добавится, пока вы не выберете.',
  },
  suggestLabel: { en: 'Skills that may fit', zh: '可能相关的技能', ru: 'Возможно, подойдут' },
  suggestUse: { en: 'Mention {name}', zh: '提及 {name}', ru: 'Упомянуть {name}' },
  suggestHide: {
    en: 'Hide suggestions for this message',
    zh: '隐藏这条消息的推荐',
    ru: 'Скрыть подсказки для этого сообщения',
  },
  suggestCommand: {
    en: 'Mention the first suggested skill',
    zh: '提及第一个推荐的技能',
    ru: 'Упомянуть первый предложенный навык',
  },
  tagsInChat: { en: 'Collections in this chat', zh: '此对话的合集', ru: 'Коллекции в этом чате' },
  findSkillLine: { en: 'Here is what the search found.', zh: '这是搜索结果。', ru: 'Вот что нашёл поиск.' },
  tagsTitle: { en: 'Collections', zh: '合集', ru: 'Коллекции' },
  tagsFor: { en: 'Collections for {name}', zh: '{name} 的合集', ru: 'Коллекции: {name}' },
  tagsExplained: {
    en: 'Each tag is a collection. The entries of one that is off go only when you mention them, or when another of their tags is set to On. A chat outranks its project, and a project the site.',
    zh: '每个标签就是一个合集。合集关闭后，其中的条目仅在被提及，或它的另一个标签设为“开”时才会发送。对话的设置优先于项目，项目优先于网站。',
    ru: 'Каждый тег — это коллекция. Записи выключенной коллекции отправляются, только если вы их упомянули или другой их тег включён. Выбор чата важнее выбора проекта, а выбор проекта — выбора сайта.',
  },
  tagsAsUsual: { en: 'As usual', zh: '默认', ru: 'Как обычно' },
  tagsAsSite: { en: 'As on the site', zh: '跟随网站', ru: 'Как на сайте' },
  tagsOn: { en: 'On', zh: '开', ru: 'Включена' },
  tagsOff: { en: 'Off', zh: '关', ru: 'Выключена' },
  tagsSearch: { en: 'Find a tag', zh: '查找标签', ru: 'Найти тег' },
  tagsNone: { en: 'No entry has a tag yet', zh: '还没有带标签的条目', ru: 'У записей пока нет тегов' },
  tagsHow: {
    en: 'Give entries a tag in the library, and switch them on or off together here.',
    zh: '在库中给条目加上标签，就可以在这里一起开关。',
    ru: 'Добавьте записям тег в библиотеке, и здесь их можно будет включать и выключать вместе.',
  },
  tagsNoOwner: {
    en: 'This site or project is not in the library',
    zh: '库中没有这个网站或项目',
    ru: 'Такого сайта или проекта в библиотеке нет',
  },
} satisfies Catalog;
