import type { Scope } from '@/lib/entries/entry';
import type { Project } from '@/lib/entries/project';
import { t } from '@/lib/i18n/t';
import { projectOptions, projectScope } from '../library/words';
import type { Options } from '../ui/field';

const CHAT = 'conversation:';

/** A scope as the value of an option. */
export const scopeValue = (scope: Scope): string =>
  scope.type === 'everywhere' ? '' : (scope.type === 'conversation' ? CHAT : '') + scope.id;

export const scopeFrom = (value: string): Scope =>
  value.startsWith(CHAT) ? { type: 'conversation', id: value.slice(CHAT.length) } : projectScope(value);

export const scopeOptions = (projects: Project[], conversation?: string): Options<string> => [
  ['', t('libraryEverywhere')],
  ...projectOptions(projects),
  ...(conversation ? [[CHAT + conversation, t('memoryThatChat')] as const] : []),
];
