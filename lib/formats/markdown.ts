import type { Draft, Entry } from '../entries/entry';
import { type Phrase, Problem } from '../i18n/problem';
import { DIALECTS } from './dialects';
import type { MarkdownFile } from './dialects/dialect';
import { standingRules } from './dialects/standing-rules';
import { type Document, readDocument, unfence, writeDocument } from './front-matter';
import { ownFields, readOwnFields, withoutOwnFields } from './own-fields';
import { folderOf, isSkillFile, savedName, stemOf } from './paths';
import { type Found, found, type Stated } from './reading';
import { type Fields, flagOf, isFields, listOf, looseKey, loosely, textOf } from './values';

const USER_ONLY = 'disable-model-invocation';
/** Front matter that becomes a field of the entry. The rest is kept for export. */
const USED = ['name', 'description', 'tags', 'alwaysapply', 'disablemodelinvocation'];
const USED_BY_AGENTS = [...USED, 'handoffs', 'model'];

function nameFromText(body: string): string {
  const line = /^#{1,6} +(\S.*)/m.exec(body)?.[1] ?? body.trimStart().split('\n', 1)[0] ?? '';
  return line.slice(0, 80).split(/\s+/, 8).join(' ') || 'entry';
}

function nameOf(file: MarkdownFile): string {
  const { fields, path, body } = file;
  const fromPath = standingRules.owns(file) ? savedName(path) : stemOf(isSkillFile(path) ? folderOf(path) : path);
  return textOf(fields.name).trim() || fromPath.trim() || textOf(fields.title).trim() || nameFromText(body);
}

const without = (fields: Fields, looseKeys: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !looseKeys.includes(looseKey(key))));

const markdownFile = (path: string, { fields, body }: Document): MarkdownFile => ({
  path,
  file: savedName(path).toLowerCase(),
  fields: loosely(fields),
  body,
});

/** What a document says, by the conventions of the tool that it was written for. */
export function statedIn(path: string, document: Document): Stated {
  const file = markdownFile(path, document);
  const { fields, body } = file;
  const description = Array.isArray(fields.description) ? listOf(fields.description).join(' ') : fields.description;
  const common = { name: nameOf(file), description: textOf(description).trim(), body };
  const own = readOwnFields(document.fields);
  if (own) {
    const { name: _name, description: _description, [USER_ONLY]: _only, ...rest } = withoutOwnFields(document.fields);
    return { ...common, ...(own as Partial<Draft>), extra: { ...rest, ...(isFields(own.extra) ? own.extra : {}) } };
  }
  const dialect = DIALECTS.find(({ owns }) => owns(file)) ?? DIALECTS.find(({ resembles }) => resembles?.(file));
  const meaning = dialect?.meaning(file);
  return {
    ...common,
    ...meaning,
    ...(flagOf(fields.disablemodelinvocation) && { delivery: 'mention' }),
    ...(fields.tags ? { tags: listOf(fields.tags) } : {}),
    extra: without(document.fields, meaning?.kind === 'agent' ? USED_BY_AGENTS : USED),
  };
}

/** A file is `known` if its name or its front matter shows that it was written as an entry. */
export function readMarkdown(path: string, text: string, more: Partial<Draft> = {}): Found & { known: boolean } {
  if (!text.trim()) throw new Problem('formatEmpty');
  const document = readDocument(unfence(text));
  const file = markdownFile(path, document);
  const notes: Phrase[] = document.unclosed ? [{ key: 'formatUnclosed' }] : [];
  // CLAUDE.md is often only `@AGENTS.md`, or a link that an archive stores as its target's name.
  const pointsElsewhere = /^@?[\w./-]+\.md$/.test(document.body);
  if (pointsElsewhere) notes.push({ key: 'formatOnlyPoints', params: { target: document.body } });
  return {
    ...found(path, { ...statedIn(path, document), ...more }, notes),
    known:
      !pointsElsewhere && (DIALECTS.some(({ owns }) => owns(file)) || !!(file.fields.name ?? file.fields.description)),
  };
}

export function writeMarkdown(entry: Entry): string {
  const { name, description, delivery, extra, body } = entry;
  // Kept front matter must not pass for a key that is written here.
  const clashing = Object.entries(extra).filter(([key]) => [...USED, 'sigil'].includes(looseKey(key)));
  return writeDocument(
    {
      name,
      description,
      ...(delivery === 'mention' && { [USER_ONLY]: true }),
      ...without(extra, [...USED, 'sigil']),
      sigil: { ...ownFields(entry), ...(clashing.length > 0 && { extra: Object.fromEntries(clashing) }) },
    },
    body,
  );
}
