import type { Entry } from '../entries/entry';
import { writeDocument } from './front-matter';
import { readMarkdown } from './markdown';
import { ownFields } from './own-fields';
import { isLitter, isSkillFile } from './paths';
import type { Found } from './reading';
import { type Fields, flagOf, isFields, isSame, listOf, textOf } from './values';
import { readYaml } from './yaml';

export const SPEC = { name: 64, description: 1024, compatibility: 500 };

/** A skill from its `SKILL.md` and the text files beside it. Without its folder, nothing is known of those. */
export function readSkill(path: string, text: string, files?: Record<string, string>): Found {
  // Codex keeps "only when the user asks" in a file of its own.
  const policy = readYaml(files?.['agents/openai.yaml'] ?? '')?.policy;
  const userOnly = isFields(policy) && flagOf(policy.allow_implicit_invocation) === false;
  return readMarkdown(path, text, { files, ...(userOnly && { delivery: 'mention' }) });
}

const cut = (text: string, length: number) => [...text].slice(0, length).join('');

/** Letters, digits and single hyphens. */
export const specName = (name: string, length = SPEC.name): string =>
  cut(name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'skill', length).replace(/-$/, '');

/** On one line, since some readers know no more of YAML. The specification wants one, so the name stands in. */
export const specDescription = ({ description, title, name }: Entry): string =>
  cut(description.replace(/\s+/g, ' ').trim() || title?.replace(/\s+/g, ' ').trim() || name, SPEC.description).trim();

/** A file that a reader would take for another skill, or for litter, cannot be a supporting file. */
export const fitsInSkill = (path: string): boolean => !isSkillFile(path) && !isLitter(path);

/** The optional keys of the specification, in the shapes that it allows. */
function specFields(extra: Fields): Fields {
  const metadata = Object.entries(isFields(extra.metadata) ? extra.metadata : {}).map(([key, value]) => [
    key,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const fields = {
    license: textOf(extra.license),
    compatibility: cut(textOf(extra.compatibility), SPEC.compatibility),
    'allowed-tools': listOf(extra['allowed-tools'], /\n/).join(' '),
    metadata: metadata.length > 0 ? Object.fromEntries(metadata) : '',
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** A `SKILL.md` with only the six keys that uploads accept. All else goes as JSON into `metadata.sigil`. */
export function writeSkill(entry: Entry, name: string): string {
  const description = specDescription(entry);
  const allowed = specFields(entry.extra);
  const extra = Object.entries(entry.extra).filter(([key, value]) => !isSame(value, allowed[key]));
  const sigil = JSON.stringify({
    ...(name !== entry.name && { name: entry.name }),
    ...(description !== entry.description && { description: entry.description }),
    ...ownFields(entry),
    ...(extra.length > 0 && { extra: Object.fromEntries(extra) }),
  });
  const metadata = { ...(isFields(allowed.metadata) && allowed.metadata), sigil };
  return writeDocument({ name, description, ...allowed, metadata }, entry.body);
}
