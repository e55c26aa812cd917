import type { Template } from '../../entries/entry';
import { isSkillFile } from '../paths';
import { templateIfUsed } from '../templates';
import { listOf } from '../values';
import { agentMeaning, type Dialect, type MarkdownFile } from './dialect';

/** `$1` is far more often a price or a shell variable, so it counts only where `numbered` says so. */
function argumentsTemplate({ fields, body }: MarkdownFile, numbered: boolean): Template | undefined {
  const names = listOf(fields.arguments, /[\s,]+/);
  const used = names.some((name) => body.includes(`$${name}`)) || ((numbered || names.length > 0) && /\$\d/.test(body));
  return used ? 'arguments' : templateIfUsed('arguments', body);
}

export const agentSkill: Dialect = {
  owns: ({ path }) => isSkillFile(path),
  meaning: (file) => ({ template: argumentsTemplate(file, false) }),
};

export const claudeCommand: Dialect = {
  owns: ({ path }) => /(^|\/)commands\//i.test(path),
  resembles: ({ fields, body }) =>
    body.includes('$ARGUMENTS') || (!fields.name && !!(fields.argumenthint ?? fields.allowedtools)),
  meaning: (file) => ({ delivery: 'mention', template: argumentsTemplate(file, true) }),
};

export const claudeSubagent: Dialect = {
  owns: ({ path, fields }) => /(^|\/)(sub)?agents\//i.test(path) && !!(fields.name ?? fields.description),
  resembles: ({ fields }) => !!fields.name && !!(fields.tools ?? fields.model ?? fields.color),
  meaning: agentMeaning,
};
