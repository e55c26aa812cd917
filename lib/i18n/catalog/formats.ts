import type { Catalog } from '../translation';

export const formats = {
  formatEmpty: { en: 'The file is empty.', zh: '文件是空的。', ru: 'Файл пуст.' },
  formatNotText: {
    en: 'This is not a text file. Save a document as Markdown, or a spreadsheet as CSV. If it is UTF-16 with no byte-order mark, choose that encoding in the preview.',
    zh: '这不是文本文件。请将文档另存为 Markdown，或将表格另存为 CSV。如果它是没有字节顺序标记的 UTF-16，请在预览中选择该编码。',
    ru: 'Это не текстовый файл. Сохраните документ как Markdown, а таблицу как CSV. Если это UTF-16 без метки порядка байтов, выберите эту кодировку в предпросмотре.',
  },
  formatWebPage: {
    en: 'This is a web page, perhaps a login page, and not the file itself. Use the raw file’s address, or download it first.',
    zh: '这是网页（可能是登录页），而不是文件本身。请使用原始文件的地址，或先下载文件。',
    ru: 'Это веб-страница, возможно страница входа, а не сам файл. Укажите прямую ссылку или сначала скачайте файл.',
  },
  formatNotJson: {
    en: 'This is not valid JSON: {detail}',
    zh: '这不是有效的 JSON：{detail}',
    ru: 'Это не корректный JSON: {detail}',
  },
  formatUnknownJson: {
    en: 'This JSON holds no Sigil bundle, skills or prompts. A prompt needs a title and a text, such as “act” and “prompt”.',
    zh: '此 JSON 中没有 Sigil 合集、技能或提示词。提示词需要标题和正文，例如“act”和“prompt”。',
    ru: 'В этом JSON нет набора Sigil, навыков или промптов. Промпту нужны название и текст, например «act» и «prompt».',
  },
  formatNewer: {
    en: 'A newer Sigil wrote this file (format version {version}). Update Sigil to read it.',
    zh: '此文件由更新版本的 Sigil 写入（格式版本 {version}）。请更新 Sigil 后再读取。',
    ru: 'Файл записан более новой версией Sigil (версия формата {version}). Обновите Sigil.',
  },
  formatNotEntry: { en: 'This item is not an entry.', zh: '此项不是条目。', ru: 'Этот элемент не является записью.' },
  formatNoName: { en: 'It has no name.', zh: '缺少名称。', ru: 'Нет имени.' },
  formatNoText: { en: 'It has no text.', zh: '缺少正文。', ru: 'Нет текста.' },
  formatNoHeader: {
    en: 'No header row was found. One column must be called act, title or name, and another prompt, content or text.',
    zh: '未找到表头。需要一列名为 act、title 或 name，另一列名为 prompt、content 或 text。',
    ru: 'Не найдена строка заголовков. Один столбец должен называться act, title или name, другой — prompt, content или text.',
  },
  formatDoubledColumn: {
    en: 'Two columns are called “{column}”. Rename or remove one.',
    zh: '有两列都叫“{column}”。请重命名或删除其中一列。',
    ru: 'Два столбца называются «{column}». Переименуйте или удалите один.',
  },
  formatBadQuotes: {
    en: 'A quotation mark in this row is not closed or not doubled, so the rows after it may be missing too.',
    zh: '此行有引号未闭合或未成对转义，其后的行也可能缺失。',
    ru: 'Кавычка в этой строке не закрыта или не удвоена, поэтому следующие строки тоже могли пропасть.',
  },
  formatExtraCells: {
    en: 'This row has more cells than the header. Put text that contains “{delimiter}” in double quotes.',
    zh: '此行的单元格比表头多。请给含有“{delimiter}”的文本加上双引号。',
    ru: 'В строке больше ячеек, чем в заголовке. Текст со знаком «{delimiter}» возьмите в двойные кавычки.',
  },
  formatCodeFrontMatter: {
    en: 'Its front matter is program code, which Sigil never runs. Write it as YAML between two --- lines.',
    zh: '其前置元数据是程序代码，Sigil 绝不会运行。请改为写在两行 --- 之间的 YAML。',
    ru: 'Заголовок файла — программный код, а Sigil его не запускает. Запишите его как YAML между двумя строками ---.',
  },
  formatRunaway: {
    en: 'It is nested too deeply, or its YAML aliases expand too far.',
    zh: '嵌套过深，或 YAML 别名展开后过大。',
    ru: 'Слишком глубокая вложенность или слишком разрастаются псевдонимы YAML.',
  },
  formatBadArchive: {
    en: 'This archive is damaged, has a password, or uses an unusual compression.',
    zh: '此压缩包已损坏、带有密码或使用了少见的压缩方式。',
    ru: 'Архив повреждён, защищён паролем или сжат необычным способом.',
  },
  formatNestedArchive: {
    en: 'This archive is too deep inside others. Unpack it first.',
    zh: '此压缩包嵌套过深，请先解压。',
    ru: 'Архив вложен слишком глубоко. Сначала распакуйте его.',
  },
  formatUnsafePath: {
    en: 'Its path leads outside its folder, so it was left out.',
    zh: '其路径指向所在文件夹之外，已跳过。',
    ru: 'Путь ведёт за пределы папки, файл пропущен.',
  },
  formatBrokenLink: {
    en: 'It is a link to something that the archive or repository does not hold, so it was left out.',
    zh: '它是一个链接，指向的内容不在此压缩包或仓库中，已跳过。',
    ru: 'Это ссылка на то, чего нет в архиве или репозитории, она пропущена.',
  },
  formatLongDescription: {
    en: 'Its description is longer than {limit} characters. Every chat gets the description, so move the rest into the text.',
    zh: '描述超过 {limit} 个字符。每个对话都会收到描述，请把其余内容移到正文中。',
    ru: 'Описание длиннее предела в символах: {limit}. Его получает каждый чат, перенесите остальное в текст.',
  },
  formatFileTooLarge: {
    en: 'The file is larger than {limit} MB.',
    zh: '文件超过 {limit} MB。',
    ru: 'Файл больше {limit} МБ.',
  },
  formatEntryTooLarge: {
    en: 'One entry can hold at most {limit} characters.',
    zh: '单个条目最多 {limit} 个字符。',
    ru: 'Предел для одной записи, в символах: {limit}.',
  },
  formatTooManyFiles: {
    en: 'That is more than {limit} files. Import a smaller folder.',
    zh: '文件数超过 {limit} 个。请导入较小的文件夹。',
    ru: 'Файлов больше, чем {limit}. Импортируйте папку поменьше.',
  },
  formatTooMuchData: {
    en: 'That is more than {limit} MB unpacked. Import it in parts.',
    zh: '解压后超过 {limit} MB。请分批导入。',
    ru: 'После распаковки больше {limit} МБ. Импортируйте по частям.',
  },
  formatPackTwice: {
    en: 'Another file in this import is also the pack “{name}”. Import one version at a time.',
    zh: '本次导入中另一个文件也是共享包“{name}”。请一次导入一个版本。',
    ru: 'Другой файл в этом импорте — тоже пакет «{name}». Импортируйте по одной версии.',
  },
  formatBadAddress: {
    en: 'That is not a web address. Give a link without a user name or password, or a GitHub repository as owner/name.',
    zh: '这不是网址。请输入不含用户名和密码的链接，或形如 owner/name 的 GitHub 仓库。',
    ru: 'Это не веб-адрес. Укажите ссылку без имени пользователя и пароля или репозиторий GitHub в виде owner/name.',
  },

  formatUnclosed: {
    en: 'Its front matter has no closing --- line, so it was read as text.',
    zh: '前置元数据缺少结尾的 --- 行，已作为正文读取。',
    ru: 'У заголовка нет закрывающей строки ---, он прочитан как текст.',
  },
  formatConflict: {
    en: '{name} has the conflict markers of an unfinished merge. Resolve them in the file.',
    zh: '{name} 含有未完成合并的冲突标记。请在文件中解决冲突。',
    ru: 'В {name} остались метки конфликта от незавершённого слияния. Разрешите конфликт в файле.',
  },
  formatMissingFiles: {
    en: 'It refers to files that were not found: {names}',
    zh: '它引用的以下文件未找到：{names}',
    ru: 'Не найдены файлы, на которые есть ссылки: {names}',
  },
  formatLinkLeftOut: {
    en: '{name} is a link that leads out of the archive, or to nothing, so it was left out.',
    zh: '{name} 是指向压缩包之外或不存在内容的链接，已跳过。',
    ru: '{name} — ссылка за пределы архива или в никуда, она пропущена.',
  },
  formatOnlyPoints: {
    en: 'It only points to {target}. Import that file instead.',
    zh: '它只是指向 {target}。请改为导入该文件。',
    ru: 'Здесь только ссылка на {target}. Импортируйте тот файл.',
  },
  formatFilesLeftOut: {
    en: {
      one: '{count} file that is not readable text was left out.',
      other: '{count} files that are not readable text were left out.',
    },
    zh: '已跳过 {count} 个非文本文件。',
    ru: {
      one: 'Пропущен {count} нетекстовый файл.',
      few: 'Пропущено {count} нетекстовых файла.',
      many: 'Пропущено {count} нетекстовых файлов.',
      other: 'Пропущено {count} нетекстовых файла.',
    },
  },
  formatDoubtful: {
    en: 'It looks like documentation rather than an entry.',
    zh: '看起来是说明文档，而不是条目。',
    ru: 'Похоже на документацию, а не на запись.',
  },
  formatWidens: {
    en: 'More chats would see this version: its project or allowed sites differ.',
    zh: '更多对话将能看到此版本：它所属的项目或允许的网站不同。',
    ru: 'Эта версия видна большему числу чатов: у неё другой проект или список сайтов.',
  },
  formatYouDeleted: {
    en: 'You deleted this one earlier.',
    zh: '你之前删除过此条目。',
    ru: 'Раньше вы удалили эту запись.',
  },
  formatEmptyBody: { en: 'Its text is empty.', zh: '正文为空。', ru: 'Текст пуст.' },
  formatNeedsScripts: {
    en: 'It relies on scripts, which a web chat cannot run.',
    zh: '它依赖脚本，网页聊天无法运行。',
    ru: 'Нужны скрипты, а веб-чат их не запускает.',
  },
  formatNeedsTools: {
    en: 'It relies on tools that a web chat does not have.',
    zh: '它依赖网页聊天没有的工具。',
    ru: 'Нужны инструменты, которых нет в веб-чате.',
  },
  formatInvisible: {
    en: {
      one: 'It has {count} invisible character, shown in its details between ⟦ and ⟧.',
      other: 'It has {count} invisible characters, shown in its details between ⟦ and ⟧.',
    },
    zh: '含有 {count} 个不可见字符，在详情中以 ⟦ ⟧ 标出。',
    ru: {
      one: 'Есть {count} невидимый символ, см. ⟦ ⟧ в подробностях.',
      few: 'Есть {count} невидимых символа, см. ⟦ ⟧ в подробностях.',
      many: 'Есть {count} невидимых символов, см. ⟦ ⟧ в подробностях.',
      other: 'Есть {count} невидимых символа, см. ⟦ ⟧ в подробностях.',
    },
  },

  formatLosesPlace: {
    en: {
      one: 'The project or pack of {count} entry was left out.',
      other: 'The project or pack of {count} entries was left out.',
    },
    zh: '未包含 {count} 个条目所属的项目或共享包。',
    ru: {
      one: 'Не сохранён проект или пакет у {count} записи.',
      few: 'Не сохранён проект или пакет у {count} записей.',
      many: 'Не сохранён проект или пакет у {count} записей.',
      other: 'Не сохранён проект или пакет у {count} записей.',
    },
  },
  formatLosesFiles: {
    en: {
      one: 'Supporting files of {count} entry were left out.',
      other: 'Supporting files of {count} entries were left out.',
    },
    zh: '未包含 {count} 个条目的附属文件。',
    ru: {
      one: 'Не сохранены вложенные файлы у {count} записи.',
      few: 'Не сохранены вложенные файлы у {count} записей.',
      many: 'Не сохранены вложенные файлы у {count} записей.',
      other: 'Не сохранены вложенные файлы у {count} записей.',
    },
  },
  formatLosesSites: {
    en: {
      one: 'The site limits of {count} entry do not apply there.',
      other: 'The site limits of {count} entries do not apply there.',
    },
    zh: '{count} 个条目的网站限制在那里不生效。',
    ru: {
      one: 'Там не действуют ограничения по сайтам у {count} записи.',
      few: 'Там не действуют ограничения по сайтам у {count} записей.',
      many: 'Там не действуют ограничения по сайтам у {count} записей.',
      other: 'Там не действуют ограничения по сайтам у {count} записей.',
    },
  },
  formatLosesBehaviour: {
    en: {
      one: 'Kind, delivery, author, variables or other fields of {count} entry were left out.',
      other: 'Kind, delivery, author, variables or other fields of {count} entries were left out.',
    },
    zh: '未包含 {count} 个条目的类型、发送方式、作者、变量或其他字段。',
    ru: {
      one: 'Не сохранены вид, доставка, автор, переменные или другие поля у {count} записи.',
      few: 'Не сохранены вид, доставка, автор, переменные или другие поля у {count} записей.',
      many: 'Не сохранены вид, доставка, автор, переменные или другие поля у {count} записей.',
      other: 'Не сохранены вид, доставка, автор, переменные или другие поля у {count} записей.',
    },
  },
  formatFilesNeedNewer: {
    en: {
      one: 'Only newer Open WebUI versions read the supporting files of {count} entry.',
      other: 'Only newer Open WebUI versions read the supporting files of {count} entries.',
    },
    zh: '{count} 个条目的附属文件只有较新的 Open WebUI 才能读取。',
    ru: {
      one: 'Вложенные файлы у {count} записи прочтут только новые версии Open WebUI.',
      few: 'Вложенные файлы у {count} записей прочтут только новые версии Open WebUI.',
      many: 'Вложенные файлы у {count} записей прочтут только новые версии Open WebUI.',
      other: 'Вложенные файлы у {count} записей прочтут только новые версии Open WebUI.',
    },
  },
  formatFittedToSpec: {
    en: {
      one: 'The name or description of {count} entry was fitted to the specification. Sigil gets the original back on import.',
      other:
        'The name or description of {count} entries was fitted to the specification. Sigil gets the original back on import.',
    },
    zh: '已按规范调整 {count} 个条目的名称或描述。Sigil 导入时会恢复原样。',
    ru: {
      one: 'Имя или описание у {count} записи подогнано под спецификацию. При импорте Sigil вернёт исходное.',
      few: 'Имя или описание у {count} записей подогнано под спецификацию. При импорте Sigil вернёт исходное.',
      many: 'Имя или описание у {count} записей подогнано под спецификацию. При импорте Sigil вернёт исходное.',
      other: 'Имя или описание у {count} записей подогнано под спецификацию. При импорте Sigil вернёт исходное.',
    },
  },
  formatNotAsciiName: {
    en: {
      one: '{count} name is not ASCII. The specification allows that, but some uploads refuse it.',
      other: '{count} names are not ASCII. The specification allows that, but some uploads refuse it.',
    },
    zh: '{count} 个名称不是 ASCII。规范允许，但有些上传入口会拒绝。',
    ru: {
      one: 'Имя не в ASCII у {count} записи. Спецификация это допускает, но не все сервисы примут.',
      few: 'Имя не в ASCII у {count} записей. Спецификация это допускает, но не все сервисы примут.',
      many: 'Имя не в ASCII у {count} записей. Спецификация это допускает, но не все сервисы примут.',
      other: 'Имя не в ASCII у {count} записей. Спецификация это допускает, но не все сервисы примут.',
    },
  },
  formatNoFileOfItsOwn: {
    en: 'This entry has no Markdown file of its own to be saved in. Edit {name} itself.',
    zh: '此条目没有可供保存的独立 Markdown 文件。请直接编辑 {name}。',
    ru: 'У записи нет своего файла Markdown для сохранения. Измените сам {name}.',
  },
  formatEditInIncluded: {
    en: 'You changed text that {name} takes from another file with @. Make that change in the other file.',
    zh: '你修改的文字是 {name} 通过 @ 从其他文件引入的。请在那个文件中修改。',
    ru: 'Вы изменили текст, который {name} берёт из другого файла через @. Внесите правку в тот файл.',
  },
  formatSaveAsUtf8: {
    en: '{name} is in an old encoding, which Sigil can only guess and so does not write. Save it as UTF-8 in your editor first.',
    zh: '{name} 使用旧编码，Sigil 只能猜测，因此不会写入。请先在编辑器中将其另存为 UTF-8。',
    ru: '{name} в старой кодировке, которую Sigil лишь угадывает и потому не записывает. Сначала сохраните файл в UTF-8.',
  },
  formatNoPlaceForFile: {
    en: 'The supporting file {name} cannot be saved: only a skill’s folder holds such files, and none may be called SKILL.md.',
    zh: '无法保存附属文件 {name}：只有技能文件夹能存放此类文件，且不能名为 SKILL.md。',
    ru: 'Вложенный файл {name} нельзя сохранить: такие файлы бывают только в папке навыка и не могут называться SKILL.md.',
  },
  formatFolderIsOneSkill: {
    en: 'This folder is one skill, so it has no place for another entry. Link the folder above it.',
    zh: '此文件夹本身就是一个技能，无法再放入其他条目。请关联它的上一级文件夹。',
    ru: 'Эта папка — один навык, другой записи в ней нет места. Привяжите папку уровнем выше.',
  },
  remoteRateLimitFor: {
    en: '{host} is limiting requests. Try again in {minutes} min. Nothing was changed.',
    zh: '{host} 正在限制请求频率，请在 {minutes} 分钟后重试。未做任何更改。',
    ru: '{host} ограничивает запросы. Повторите через {minutes} мин. Ничего не изменено.',
  },
  remoteSilent: {
    en: '{host} stopped answering. Try again later. Nothing was changed.',
    zh: '{host} 停止了响应，请稍后重试。未做任何更改。',
    ru: '{host} перестал отвечать. Повторите позже. Ничего не изменено.',
  },
  remoteTooSlow: {
    en: 'The download was not finished after {minutes} min. Try again later, or download the files and import them. Nothing was changed.',
    zh: '下载在 {minutes} 分钟后仍未完成。请稍后重试，或自行下载文件后导入。未做任何更改。',
    ru: 'Загрузка не закончилась за {minutes} мин. Повторите позже или скачайте файлы и импортируйте их. Ничего не изменено.',
  },
  remoteRepositoryTooLarge: {
    en: 'That is too much to fetch at once (an archive may have {limit} MB). Give the address of a smaller folder in the repository, or clone it and link the folder.',
    zh: '内容过多，无法一次获取（压缩包上限为 {limit} MB）。请给出仓库中较小文件夹的地址，或克隆仓库后关联文件夹。',
    ru: 'Слишком много для одной загрузки (предел архива — {limit} МБ). Укажите адрес папки поменьше или клонируйте репозиторий и привяжите папку.',
  },
  remoteNoSuchSkill: {
    en: 'There is no skill called “{name}” at that address.',
    zh: '该地址没有名为“{name}”的技能。',
    ru: 'По этому адресу нет навыка «{name}».',
  },
  remoteNoSkills: {
    en: '{host} publishes no index of skills (.well-known/agent-skills). Give the address of a file or a repository.',
    zh: '{host} 没有发布技能索引（.well-known/agent-skills）。请给出文件或仓库的地址。',
    ru: '{host} не публикует список навыков (.well-known/agent-skills). Укажите адрес файла или репозитория.',
  },
  remoteUnknownIndex: {
    en: 'The index of skills on {host} is of a version that Sigil does not know. Update Sigil.',
    zh: '{host} 上的技能索引使用了 Sigil 不认识的版本。请更新 Sigil。',
    ru: 'Список навыков на {host} записан в версии, которой Sigil не знает. Обновите Sigil.',
  },
  remoteBadIndex: {
    en: 'The index of skills on {host} has an invalid name or address. Tell its publisher.',
    zh: '{host} 上的技能索引含有无效的名称或地址。请告知发布者。',
    ru: 'В списке навыков на {host} недопустимое имя или адрес. Сообщите издателю.',
  },
  remoteUnknownType: {
    en: 'It is published as “{type}”, which Sigil does not know, so it was left out.',
    zh: '它以“{type}”类型发布，Sigil 不认识该类型，已跳过。',
    ru: 'Навык опубликован как «{type}», Sigil не знает такого типа и пропустил его.',
  },
  remoteWrongDigest: {
    en: 'It does not match the digest in the site’s index, so it was left out. The site may be in the middle of an update: try again later.',
    zh: '它与网站索引中的摘要不符，已跳过。网站可能正在更新，请稍后重试。',
    ru: 'Навык не совпадает с хешем в списке сайта и пропущен. Возможно, сайт обновляется: повторите позже.',
  },
  remoteNoSkillFile: {
    en: 'Its archive has no SKILL.md at the top, so it was left out.',
    zh: '其压缩包顶层没有 SKILL.md，已跳过。',
    ru: 'В корне архива нет SKILL.md, навык пропущен.',
  },
  exportClaude: {
    en: 'Zip for upload to Claude',
    zh: '用于上传到 Claude 的 zip',
    ru: 'Архив для загрузки в Claude',
  },
  exportClaudeHint: {
    en: 'Names, descriptions and keys are fitted to what Claude accepts. It takes one skill a zip, so several entries come as a zip of zips: unpack that once.',
    zh: '名称、描述和字段会调整为 Claude 接受的形式。每个 zip 只能含一个技能，因此多个条目会打包成内含多个 zip 的压缩包，请先解压一次。',
    ru: 'Имена, описания и ключи подогнаны под требования Claude. Он принимает один навык на архив, поэтому несколько записей придут архивом архивов: распакуйте его один раз.',
  },
} satisfies Catalog;
