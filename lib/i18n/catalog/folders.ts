import type { Catalog } from '../translation';

export const folders = {
  folderChoose: { en: 'Choose a folder', zh: '选择文件夹', ru: 'Выбрать папку' },
  folderOneAtATime: {
    en: 'Drop one folder at a time.',
    zh: '请一次只拖入一个文件夹。',
    ru: 'Перетаскивайте по одной папке.',
  },
  folderBlocked: {
    en: 'The browser did not hand that folder over. It protects your home folder, Desktop, Documents and Downloads themselves, and system folders such as ~/.config. Choose a folder inside one of the first four, or move yours there.',
    zh: '浏览器未提供该文件夹。主目录、桌面、文档和下载文件夹本身，以及 ~/.config 等系统文件夹均受保护。请选择前四者之中的子文件夹，或把你的文件夹移过去。',
    ru: 'Браузер не дал доступ к этой папке. Он защищает саму домашнюю папку, «Рабочий стол», «Документы», «Загрузки» и системные папки вроде ~/.config. Выберите папку внутри одной из первых четырёх или перенесите свою туда.',
  },
  folderIsNotOne: {
    en: '“{name}” is a file or a symbolic link. Choose the real folder: the browser does not follow links.',
    zh: '“{name}”是文件或符号链接。请选择真实的文件夹：浏览器不会跟随链接。',
    ru: '«{name}» — файл или символическая ссылка. Выберите настоящую папку: браузер не переходит по ссылкам.',
  },
  folderNotChosen: {
    en: 'This browser does not know where the folder is. Choose it again.',
    zh: '此浏览器不知道该文件夹的位置。请重新选择。',
    ru: 'Этот браузер не знает, где находится папка. Выберите её заново.',
  },
  folderLapsed: {
    en: 'The browser has ended Sigil’s access to “{name}”. Open Sigil from the toolbar to renew it.',
    zh: '浏览器已终止 Sigil 对“{name}”的访问。请从工具栏打开 Sigil 以续期。',
    ru: 'Браузер закрыл Sigil доступ к «{name}». Откройте Sigil на панели инструментов, чтобы продлить его.',
  },
  folderRefused: {
    en: 'The browser did not allow access to “{name}”, so nothing was changed.',
    zh: '浏览器未允许访问“{name}”，未做任何更改。',
    ru: 'Браузер не разрешил доступ к «{name}», поэтому ничего не изменено.',
  },
} satisfies Catalog;
