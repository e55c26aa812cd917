import type { Delivery, Kind, Scope } from '@/lib/entries/entry';
import type { Project } from '@/lib/entries/project';
import type { TextKey } from '@/lib/i18n/catalog';
import { language, t } from '@/lib/i18n/t';
import type { Options } from '../ui/field';

export const KIND_WORDS: Record<Kind, { name: TextKey; hint: TextKey }> = {
  skill: { name: 'libraryKindSkill', hint: 'libraryKindSkillHint' },
  rule: { name: 'libraryKindRule', hint: 'libraryKindRuleHint' },
  note: { name: 'libraryKindNote', hint: 'libraryKindNoteHint' },
  agent: { name: 'libraryKindAgent', hint: 'libraryKindAgentHint' },
};

export const DELIVERY_WORDS: Record<Delivery, { name: TextKey; hint: TextKey }> = {
  mention: { name: 'libraryMention', hint: 'libraryMentionHint' },
  manifest: { name: 'libraryListed', hint: 'libraryListedHint' },
  always: { name: 'libraryAlways', hint: 'libraryAlwaysHint' },
};

// Built from these tables and not from the schema's lists, which would bring zod into the popup.
const optionsOf = <Value extends string>(words: Record<Value, { name: TextKey }>): Options<Value> =>
  (Object.keys(words) as Value[]).map((value) => [value, t(words[value].name)]);

export const kindOptions = (): Options<Kind> => optionsOf(KIND_WORDS);

export const deliveryOptions = (): Options<Delivery> => optionsOf(DELIVERY_WORDS);

export const projectOptions = (projects: Project[]): Options<string> => projects.map(({ id, name }) => [id, name]);

export const projectScope = (id: string): Scope => (id ? { type: 'project', id } : { type: 'everywhere' });

export function scopeName(scope: Scope, projects: Project[]): string {
  if (scope.type === 'project') return projects.find(({ id }) => id === scope.id)?.name ?? t('libraryLostProject');
  return t(scope.type === 'everywhere' ? 'libraryEverywhere' : 'libraryOneChat');
}

let dateFormat: Intl.DateTimeFormat | undefined;

export function dateAndTime(time: number): string {
  dateFormat ??= new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return dateFormat.format(time);
}

/** The words of a field such as "code, review", in any script's commas. */
export const splitList = (text: string): string[] => [
  ...new Set(text.split(/[,，、\n]/).flatMap((word) => word.trim() || [])),
];
