import type { Catalog } from '../translation';

export const cost = {
  costTitle: { en: 'Cost of a new chat', zh: '新对话的开销', ru: 'Стоимость нового чата' },
  costLine: {
    en: {
      one: 'Each new chat gets {whole} of {count} entry in full: {tokens}, plus {index} for the index.',
      other: 'Each new chat gets {whole} of {count} entries in full: {tokens}, plus {index} for the index.',
    },
    zh: '每个新对话会收到 {count} 个条目中 {whole} 个的全文：{tokens}，另加索引 {index} 个。',
    ru: {
      one: 'Каждый новый чат получает целиком {whole} из {count} записи: {tokens} и ещё {index} на список.',
      few: 'Каждый новый чат получает целиком {whole} из {count} записей: {tokens} и ещё {index} на список.',
      many: 'Каждый новый чат получает целиком {whole} из {count} записей: {tokens} и ещё {index} на список.',
      other: 'Каждый новый чат получает целиком {whole} из {count} записей: {tokens} и ещё {index} на список.',
    },
  },
  costAbout: {
    en: { one: 'about {count} token', other: 'about {count} tokens' },
    zh: '约 {count} 个 token',
    ru: {
      one: 'примерно {count} токен',
      few: 'примерно {count} токена',
      many: 'примерно {count} токенов',
      other: 'примерно {count} токена',
    },
  },
  costLoading: {
    en: 'Adding up what a new chat gets…',
    zh: '正在计算新对话的开销…',
    ru: 'Подсчёт стоимости нового чата…',
  },
  costCounting: {
    en: 'Counting tokens. Until then, the figures are estimates.',
    zh: '正在统计 token，完成前显示的是估算值。',
    ru: 'Подсчёт токенов. Пока показаны оценки.',
  },
  costIndex: { en: 'The index', zh: '索引', ru: 'Список' },
  costTips: {
    en: { one: '{count} tip', other: '{count} tips' },
    zh: '{count} 条建议',
    ru: { one: '{count} совет', few: '{count} совета', many: '{count} советов', other: '{count} совета' },
  },
  costAnySite: { en: 'Any site', zh: '任意网站', ru: 'Любой сайт' },
  costExplained: {
    en: 'The index, in grey, is a short preamble, your notes and the listed entries. In a large library it describes the skills that fit the message, and names the rest.',
    zh: '灰色部分是索引：简短的前言、你的笔记和列入的条目。库较大时，它只描述与消息相关的技能，其余只列名称。',
    ru: 'Серым показан список: короткое вступление, заметки и записи. В большой библиотеке он описывает навыки, подходящие к сообщению, а остальные только называет.',
  },
  costInFull: { en: 'Sent in full', zh: '发送全文', ru: 'Отправляется целиком' },
  costInIndex: { en: 'One line in the index', zh: '索引中的一行', ru: 'Одна строка в списке' },
  costAdviceFact: { en: 'A fact need not be always on.', zh: '事实不必始终发送。', ru: 'Факт не нужно слать всегда.' },
  costAdviceUnused: { en: 'Costly, and never used.', zh: '开销大，且从未使用。', ru: 'Дорогая и не использовалась.' },
  costListIt: { en: 'List it instead', zh: '改为列入索引', ru: 'В список' },
  costUnlistIt: { en: 'Mention only', zh: '仅提及时发送', ru: 'По вызову' },
} satisfies Catalog;
