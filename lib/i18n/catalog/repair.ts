import type { Catalog } from '../translation';

export const repair = {
  statusNoComposer: {
    en: 'Sigil found no message box on this page.',
    zh: 'Sigil 在此页面上没有找到输入框。',
    ru: 'Sigil не нашёл поле ввода на этой странице.',
  },
  statusMissed: {
    en: 'The last message went without your rules and skills.',
    zh: '上一条消息发出时没有带上你的规则和技能。',
    ru: 'Последнее сообщение ушло без ваших правил и навыков.',
  },
  frameFound: {
    en: 'This page shows a frame from {origin}. If the chat is in it, enable that address.',
    zh: '此页面嵌入了来自 {origin} 的框架。如果对话在其中，请启用该地址。',
    ru: 'На странице есть фрейм с адреса {origin}. Если чат в нём, включите этот адрес.',
  },
  frameEnable: { en: 'Enable {origin}', zh: '启用 {origin}', ru: 'Включить {origin}' },
  frameEnableShort: { en: 'Enable', zh: '启用', ru: 'Включить' },
  frameEnabled: {
    en: 'Enabled {origin}. If no pill appears by the chat, reload the page.',
    zh: '已启用 {origin}。如果对话旁没有出现 Sigil 的标记，请刷新页面。',
    ru: 'Адрес {origin} включён. Если рядом с чатом не появился значок, обновите страницу.',
  },
  checkFrame: { en: 'Reach the chat’s frame', zh: '访问对话所在的框架', ru: 'Доступ к фрейму с чатом' },
  checkRealSends: { en: 'Your last messages', zh: '你最近的消息', ru: 'Ваши последние сообщения' },
  checkRealWritten: {
    en: 'Your last messages: skills written',
    zh: '最近的消息：已写入技能',
    ru: 'Последние сообщения: навыки вписаны',
  },
  checkRealSent: { en: 'Your last messages: sent', zh: '最近的消息：已发送', ru: 'Последние сообщения: отправлены' },
  checkRealSeen: {
    en: 'Your last messages: seen in the chat',
    zh: '最近的消息：已出现在对话中',
    ru: 'Последние сообщения: видны в чате',
  },
  checkRealRead: {
    en: 'Your last messages: reply read',
    zh: '最近的消息：已读取回复',
    ru: 'Последние сообщения: ответ прочитан',
  },
  checkTimes: { en: '{done} of {total}.', zh: '{total} 条中有 {done} 条。', ru: '{done} из {total}.' },
  checkRealIgnored: {
    en: 'The site did not act when Sigil repeated your key or click.',
    zh: 'Sigil 重复你的按键或点击时，网站没有响应。',
    ru: 'Сайт не отреагировал, когда Sigil повторил ваше нажатие.',
  },
  checkRealUnseen: {
    en: 'Sigil did not find the message on the page, so it cannot read the reply.',
    zh: 'Sigil 在页面上没有找到这条消息，因此无法读取回复。',
    ru: 'Sigil не нашёл сообщение на странице и поэтому не может прочитать ответ.',
  },
  pointLikeOwn: {
    en: 'Sigil cannot tell that from your own messages. Try another part of a reply, or skip this step.',
    zh: 'Sigil 无法将它与你自己的消息区分开。请试试回复的其他部分，或跳过此步骤。',
    ru: 'Sigil не может отличить это от ваших сообщений. Укажите другую часть ответа или пропустите шаг.',
  },
} satisfies Catalog;
