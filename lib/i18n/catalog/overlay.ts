import type { Catalog } from '../translation';

export const overlay = {
  pickerLabel: { en: 'Skills', zh: '技能', ru: 'Навыки' },
  pickerMove: { en: 'move', zh: '移动', ru: 'выбор' },
  pickerInsert: { en: 'insert', zh: '插入', ru: 'вставить' },
  pickerDismiss: { en: 'close', zh: '关闭', ru: 'закрыть' },
  pickerSelected: {
    en: '{name}, {index} of {total}',
    zh: '{name}，第 {index} 项，共 {total} 项',
    ru: '{name}, {index} из {total}',
  },
  pickerCount: {
    en: { one: '{count} skill. Tab inserts it.', other: '{count} skills. Tab inserts the first.' },
    zh: '{count} 个技能。按 Tab 插入第一个。',
    ru: {
      one: '{count} навык. Tab вставит первый.',
      few: '{count} навыка. Tab вставит первый.',
      many: '{count} навыков. Tab вставит первый.',
      other: '{count} навыка. Tab вставит первый.',
    },
  },
  badgeAi: { en: 'AI note', zh: 'AI 笔记', ru: 'заметка ИИ' },
  badgeRule: { en: 'rule', zh: '规则', ru: 'правило' },
  badgeNote: { en: 'note', zh: '笔记', ru: 'заметка' },
  badgeAgent: { en: 'agent', zh: '智能体', ru: 'агент' },
  pillOff: { en: 'Off', zh: '已关闭', ru: 'Выкл.' },
  pillOffLabel: { en: 'Sigil: off for this chat', zh: 'Sigil：在此对话中已关闭', ru: 'Sigil: выключен в этом чате' },
  pillAdds: {
    en: 'Sigil: the next message adds {amount}',
    zh: 'Sigil：下一条消息将增加 {amount}',
    ru: 'Sigil: следующее сообщение добавит {amount}',
  },
  pillAddsNothing: {
    en: 'Sigil: the next message adds nothing',
    zh: 'Sigil：下一条消息不会增加内容',
    ru: 'Sigil: следующее сообщение ничего не добавит',
  },
  pillAttention: {
    en: 'Something in this chat needs a look',
    zh: '此对话中有内容需要查看',
    ru: 'В этом чате есть на что взглянуть',
  },
  foldSummary: { en: 'Sigil: {entries}, {amount}', zh: 'Sigil：{entries}，{amount}', ru: 'Sigil: {entries}, {amount}' },
  foldCopy: { en: 'Copy my words', zh: '复制我写的内容', ru: 'Скопировать мой текст' },
  foldIndex: { en: 'Sigil: index, {amount}', zh: 'Sigil：索引，{amount}', ru: 'Sigil: список, {amount}' },
  overlayCopied: { en: 'Copied.', zh: '已复制。', ru: 'Скопировано.' },
  overlayCopyFailed: {
    en: 'The browser refused to copy.',
    zh: '浏览器拒绝了复制操作。',
    ru: 'Браузер не разрешил копирование.',
  },
  recordFailed: {
    en: 'Sigil could not note what this chat has had, so it may send the same entries again. {reason}',
    zh: 'Sigil 无法记录此对话已收到的内容，可能会再次发送相同的条目。{reason}',
    ru: 'Sigil не смог записать, что уже получил этот чат, и может отправить те же записи снова. {reason}',
  },
  sendHeld: { en: 'Your message was not sent.', zh: '消息未发送。', ru: 'Сообщение не отправлено.' },
  sendWriteFailed: {
    en: 'This site’s text box refused your skills.',
    zh: '此网站的输入框不接受你的技能内容。',
    ru: 'Поле ввода этого сайта не приняло навыки.',
  },
  sendPageChanged: {
    en: 'The page changed to another chat first.',
    zh: '页面已先切换到另一个对话。',
    ru: 'Страница успела переключиться на другой чат.',
  },
  sendButtonDisabled: {
    en: 'Your message was not sent: with your skills added, the site disabled its send button. It may be too long.',
    zh: '消息未发送：加入技能后，网站禁用了发送按钮。内容可能过长。',
    ru: 'Сообщение не отправлено: с навыками сайт отключил кнопку отправки. Возможно, оно слишком длинное.',
  },
  sendWithoutSkills: { en: 'Send without skills', zh: '不带技能发送', ru: 'Отправить без навыков' },
  sendCopy: { en: 'Copy the text', zh: '复制文本', ru: 'Скопировать текст' },
  sendPressAgain: {
    en: 'Press Enter again to send. Your skills are in the message.',
    zh: '再按一次 Enter 即可发送。技能已加入消息。',
    ru: 'Нажмите Enter ещё раз. Навыки уже в сообщении.',
  },
  sendClickAgain: {
    en: 'Click Send again. Your skills are in the message.',
    zh: '请再点一次发送。技能已加入消息。',
    ru: 'Нажмите «Отправить» ещё раз. Навыки уже в сообщении.',
  },
  sendMadeNewLine: {
    en: 'Enter made a new line. Press Enter again if it should have sent.',
    zh: 'Enter 插入了换行。如果本应发送，请再按一次 Enter。',
    ru: 'Enter добавил строку. Если нужна отправка, нажмите Enter ещё раз.',
  },
  sendMissed: {
    en: 'That message went without your skills: Sigil did not know that way of sending.',
    zh: '这条消息未带上技能：Sigil 不认识这种发送方式。',
    ru: 'Сообщение ушло без навыков: этот способ отправки Sigil не знал.',
  },
  sendMissedSuggestion: {
    en: 'A suggested prompt goes without your rules and skills. They will go with your next message.',
    zh: '推荐的提示不会带上你的规则和技能。它们将随你的下一条消息发送。',
    ru: 'Готовая подсказка уходит без ваших правил и навыков. Они уйдут со следующим сообщением.',
  },
  sendRewritten: {
    en: 'This site changed some of the text that Sigil added, so the model may not have your entries word for word. Open the folded line to see what was sent.',
    zh: '此网站改动了 Sigil 添加的部分文本，模型收到的条目可能与原文不同。展开折叠行可查看实际发送的内容。',
    ru: 'Сайт изменил часть текста, добавленного Sigil, и модель могла получить записи не дословно. Раскройте свёрнутую строку, чтобы увидеть отправленное.',
  },
  sendRemoveFile: {
    en: 'Remove the attachment {name} yourself, or it will go with your next message.',
    zh: '请手动移除附件 {name}，否则它会随下一条消息发送。',
    ru: 'Удалите вложение {name} сами, иначе оно уйдёт со следующим сообщением.',
  },
  requestTooMany: {
    en: 'Only the first {most} requests are answered. The model can ask again for the other {count}.',
    zh: '只回应了前 {most} 个请求。模型可以再次请求其余 {count} 个。',
    ru: 'Выполнены только первые {most} запросов. Остальные ({count}) модель может запросить снова.',
  },
  sendAttached: {
    en: 'Your skills are attached as {name}. Send when the upload has finished.',
    zh: '技能已作为 {name} 附加。上传完成后请发送。',
    ru: 'Навыки прикреплены как {name}. Отправьте, когда загрузка закончится.',
  },
  sendAttachFailed: { en: 'This site did not take the file.', zh: '此网站未接受该文件。', ru: 'Сайт не принял файл.' },
  requestReady: {
    en: 'The model asked for {names}. Press Enter to send it.',
    zh: '模型请求了 {names}。按 Enter 发送。',
    ru: 'Модель запросила {names}. Нажмите Enter, чтобы отправить.',
  },
  requestPaused: {
    en: 'Three were sent automatically in a row. Press Enter to send {names}.',
    zh: '已连续自动发送三次。按 Enter 发送 {names}。',
    ru: 'Три запроса подряд отправлены автоматически. Нажмите Enter, чтобы отправить {names}.',
  },
  requestSending: {
    en: 'The model asked for {names}. Sending in a moment.',
    zh: '模型请求了 {names}，即将发送。',
    ru: 'Модель запросила {names}. Сейчас будет отправлено.',
  },
  requestOverDraft: {
    en: 'The model asked for more of your library.',
    zh: '模型请求了技能库中的更多内容。',
    ru: 'Модель запросила записи из вашей библиотеки.',
  },
  requestAdd: { en: 'Add {names}', zh: '添加 {names}', ru: 'Добавить {names}' },
  requestUnknown: {
    en: 'The model asked for “{name}”, which is not available to it here.',
    zh: '模型请求了“{name}”，但它在此处不可用。',
    ru: 'Модель запросила «{name}», но здесь это ей недоступно.',
  },
  requestScript: {
    en: 'The model asked for “{name}”. A web chat cannot run a script or use a binary file.',
    zh: '模型请求了“{name}”。网页聊天无法运行脚本或使用二进制文件。',
    ru: 'Модель запросила «{name}». Веб-чат не может запустить скрипт или использовать двоичный файл.',
  },
} satisfies Catalog;
