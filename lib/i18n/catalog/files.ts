import type { Catalog } from '../translation';

export const files = {
  filesSnapshotAge: {
    en: 'Chats read a copy of “{name}”. Taken: {age}.',
    zh: '对话读取的是“{name}”的副本。复制时间：{age}。',
    ru: 'Чаты читают копию «{name}». Снята: {age}.',
  },
  filesRefresh: { en: 'Refresh the copy', zh: '刷新副本', ru: 'Обновить копию' },
  filesCopying: { en: 'Copying the files…', zh: '正在复制文件…', ru: 'Копирование файлов…' },
  filesOtherFolder: {
    en: 'That is “{other}”, and this project’s folder is “{name}”. To give it another folder, edit the project.',
    zh: '所选的是“{other}”，而此项目的文件夹是“{name}”。如需更换，请编辑项目。',
    ru: 'Это «{other}», а папка проекта — «{name}». Чтобы сменить папку, измените проект.',
  },
  filesLapsed: {
    en: 'The browser has ended Sigil’s access to “{name}”.',
    zh: '浏览器已终止 Sigil 对“{name}”的访问。',
    ru: 'Браузер закрыл Sigil доступ к «{name}».',
  },
  filesAllow: { en: 'Allow access', zh: '允许访问', ru: 'Разрешить доступ' },
  filesFolderGone: {
    en: 'The folder “{name}” has been moved or deleted. Put it back, or choose it again in Projects.',
    zh: '文件夹“{name}”已被移动或删除。请将其放回，或在“项目”中重新选择。',
    ru: 'Папка «{name}» перемещена или удалена. Верните её или выберите заново в «Проектах».',
  },
  filesPrivateWindow: {
    en: 'Edits cannot be reviewed from a private window, because Sigil stores nothing from one.',
    zh: '无痕窗口中的修改无法审阅，因为 Sigil 不会保存其中的任何内容。',
    ru: 'Правки из приватного окна проверить нельзя: Sigil ничего из него не сохраняет.',
  },
  filesChangeGone: {
    en: 'These edits are no longer kept. A later reply may have replaced them.',
    zh: '这些修改已不再保留，可能已被之后的回复取代。',
    ru: 'Этих правок больше нет. Возможно, их заменил более поздний ответ.',
  },
  filesAlreadyDecided: {
    en: 'These edits have been dealt with in another window.',
    zh: '这些修改已在另一个窗口中处理。',
    ru: 'Эти правки уже обработаны в другом окне.',
  },
  filesSettleFirst: {
    en: 'A change to this folder was interrupted. Settle it under Edits first.',
    zh: '对此文件夹的一次修改曾被中断。请先在“修改”中处理。',
    ru: 'Изменение этой папки было прервано. Сначала завершите его в разделе «Правки».',
  },
  filesCannotWrite: {
    en: '{path} cannot be written: it is ignored, not text, or spelt differently on disk.',
    zh: '无法写入 {path}：它被忽略、不是文本，或在磁盘上的拼写不同。',
    ru: 'Не удаётся записать {path}: файл игнорируется, не является текстом или иначе назван на диске.',
  },
  filesUndoConflict: {
    en: 'Nothing was undone, because these have changed since: {paths}. Undo the later edits first.',
    zh: '未撤销任何内容，因为以下文件此后有改动：{paths}。请先撤销之后的修改。',
    ru: 'Ничего не отменено: с тех пор изменились {paths}. Сначала отмените более поздние правки.',
  },
  reviewTitle: { en: 'Review edits', zh: '审阅修改', ru: 'Проверка правок' },
  reviewOrigin: {
    en: 'For {folder}, from {source}, {age}',
    zh: '用于 {folder}，来自 {source}，{age}',
    ru: 'Для {folder}, от {source}, {age}',
  },
  reviewEmpty: { en: 'Nothing to review', zh: '没有待审阅的内容', ru: 'Проверять нечего' },
  reviewEmptyText: {
    en: 'Edits that a model proposes in a project’s chat appear here.',
    zh: '模型在项目对话中提出的修改会显示在这里。',
    ru: 'Здесь появятся правки, которые модель предложит в чате проекта.',
  },
  reviewOthers: { en: 'Other edits', zh: '其他修改', ru: 'Другие правки' },
  reviewProposed: { en: 'Waiting', zh: '待审阅', ru: 'Ожидает' },
  reviewUnfinished: { en: 'Unfinished', zh: '未完成', ru: 'Не завершено' },
  reviewApplied: { en: 'Applied', zh: '已应用', ru: 'Применено' },
  reviewUndone: { en: 'Undone', zh: '已撤销', ru: 'Отменено' },
  reviewRejected: { en: 'Rejected', zh: '已拒绝', ru: 'Отклонено' },
  reviewNotApplied: { en: 'Not applied', zh: '未应用', ru: 'Не применено' },
  reviewNewFile: { en: 'New', zh: '新建', ru: 'Новый' },
  reviewFromLine: { en: 'From line {line}', zh: '自第 {line} 行起', ru: 'Со строки {line}' },
  reviewRuns: {
    en: 'Tools run this file by themselves. Read the change closely.',
    zh: '工具会自动运行此文件。请仔细阅读这处修改。',
    ru: 'Инструменты запускают этот файл сами. Внимательно прочтите правку.',
  },
  reviewReveals: {
    en: 'This file decides which files chats may read.',
    zh: '此文件决定对话可以读取哪些文件。',
    ru: 'Этот файл определяет, какие файлы доступны чатам.',
  },
  reviewReflowed: {
    en: 'The site drew this edit as ordinary text. Check its indentation.',
    zh: '网站把这处修改显示成了普通文字。请检查缩进。',
    ru: 'Сайт показал эту правку как обычный текст. Проверьте отступы.',
  },
  reviewApply: {
    en: { one: 'Apply {count} file', other: 'Apply {count} files' },
    zh: '应用 {count} 个文件',
    ru: {
      one: 'Применить {count} файл',
      few: 'Применить {count} файла',
      many: 'Применить {count} файлов',
      other: 'Применить {count} файла',
    },
  },
  reviewRejectAll: { en: 'Reject all', zh: '全部拒绝', ru: 'Отклонить все' },
  reviewDownload: { en: 'Download the patch', zh: '下载补丁', ru: 'Скачать патч' },
  reviewDownloadAgain: { en: 'Download again', zh: '重新下载', ru: 'Скачать ещё раз' },
  reviewSettle: { en: 'Allow and finish', zh: '允许并完成', ru: 'Разрешить и завершить' },
  reviewAppliedText: {
    en: { one: 'Applied to {count} file. Nothing was run.', other: 'Applied to {count} files. Nothing was run.' },
    zh: '已应用到 {count} 个文件。未运行任何内容。',
    ru: {
      one: 'Изменён {count} файл. Ничего не запускалось.',
      few: 'Изменено {count} файла. Ничего не запускалось.',
      many: 'Изменено {count} файлов. Ничего не запускалось.',
      other: 'Изменено {count} файла. Ничего не запускалось.',
    },
  },
  reviewPatchReady: {
    en: 'Downloaded. Move the patch to the project’s folder, and run there: git apply {file}',
    zh: '已下载。请把补丁移到项目文件夹，并在其中运行：git apply {file}',
    ru: 'Скачано. Перенесите патч в папку проекта и выполните там: git apply {file}',
  },
  reviewUndoneText: {
    en: 'Undone. The files are as they were before.',
    zh: '已撤销。文件已恢复原样。',
    ru: 'Отменено. Файлы такие же, как прежде.',
  },
  reviewRejectedText: {
    en: 'Rejected. No file was changed.',
    zh: '已拒绝。未更改任何文件。',
    ru: 'Отклонено. Файлы не изменены.',
  },
  reviewFailed: {
    en: 'A file could not be written, so none was changed.',
    zh: '有文件无法写入，因此未更改任何文件。',
    ru: 'Один из файлов не удалось записать, поэтому ни один не изменён.',
  },
  reviewStale: {
    en: 'Nothing was applied, because these have changed since the edits were proposed: {paths}',
    zh: '未应用任何修改，因为以下文件在提出修改后有改动：{paths}',
    ru: 'Ничего не применено: после того как правки были предложены, изменились {paths}',
  },
  reviewInterrupted: {
    en: 'Writing has not finished, so only some of these files may have changed.',
    zh: '写入尚未完成，可能只有部分文件已更改。',
    ru: 'Запись не завершена, поэтому могла измениться лишь часть этих файлов.',
  },
  reviewRecoveredFinished: {
    en: 'Writing was interrupted. Sigil has finished it, and every accepted edit is applied.',
    zh: '写入曾被中断。Sigil 已将其完成，所有接受的修改均已应用。',
    ru: 'Запись была прервана. Sigil завершил её: все принятые правки применены.',
  },
  reviewRecoveredUndone: {
    en: 'Writing was interrupted. Sigil has undone the edits, and the files are as they were before.',
    zh: '写入曾被中断。Sigil 已撤销这些修改，文件已恢复原样。',
    ru: 'Запись была прервана. Sigil отменил правки: файлы такие же, как прежде.',
  },
  reviewRecoveredAround: {
    en: 'Writing was interrupted. Sigil has undone the edits, but left alone what has been changed since: {paths}',
    zh: '写入曾被中断。Sigil 已撤销这些修改，但未改动此后被更改的文件：{paths}',
    ru: 'Запись была прервана. Sigil отменил правки, но не тронул то, что изменилось с тех пор: {paths}',
  },
} satisfies Catalog;
