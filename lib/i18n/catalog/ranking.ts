import type { Catalog } from '../translation';

export const ranking = {
  indexBuilding: {
    en: 'Reading your entries, to match them with messages. Chats work meanwhile.',
    zh: '正在读取条目，以便与消息匹配。期间可以正常对话。',
    ru: 'Записи индексируются для подбора к сообщениям. Чаты при этом работают.',
  },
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
