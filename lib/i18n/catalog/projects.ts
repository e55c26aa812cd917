import type { Catalog } from '../translation';

export const projects = {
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
  projectsTitle: { en: 'Projects', zh: '项目', ru: 'Проекты' },
  projectsNew: { en: 'New project', zh: '新建项目', ru: 'Новый проект' },
  projectsExplained: {
    en: 'A project keeps one client’s or one product’s entries apart. Chats outside it never see them, not even their names.',
    zh: '项目用于隔离某个客户或产品的条目。项目之外的对话看不到它们，连名称也看不到。',
    ru: 'Проект отделяет записи одного клиента или продукта. Чаты вне проекта не видят даже их имён.',
  },
  projectsNameMissing: { en: 'Give the project a name.', zh: '请为项目命名。', ru: 'Дайте проекту имя.' },
  projectsPrefixes: { en: 'Addresses that belong to it', zh: '属于该项目的网址', ru: 'Адреса проекта' },
  projectsPrefixesHint: {
    en: 'Optional, one to a line. A chat whose address starts with one of them joins the project. You can also choose the project in the pill.',
    zh: '可选，每行一个。网址以其开头的对话会自动归入该项目。也可以在状态条中选择项目。',
    ru: 'Необязательно, по одному в строке. Чат, чей адрес так начинается, попадает в проект. Проект можно выбрать и в индикаторе.',
  },
  projectsByPill: { en: 'Chosen in the pill', zh: '在状态条中选择', ru: 'Выбирается в индикаторе' },
  projectsAddEntry: { en: 'New entry in {name}', zh: '在 {name} 中新建条目', ru: 'Новая запись в {name}' },
  projectsEdit: { en: 'Edit {name}', zh: '编辑 {name}', ru: 'Изменить {name}' },
  projectsDeleteText: {
    en: 'The project’s entries go to the trash, so that they never reach other chats.',
    zh: '该项目的条目将移入回收站，以免进入其他对话。',
    ru: 'Записи проекта попадут в корзину, чтобы не оказаться в других чатах.',
  },
  projectsDeleted: { en: 'Deleted the project {name}.', zh: '已删除项目 {name}。', ru: 'Проект {name} удалён.' },
} satisfies Catalog;
