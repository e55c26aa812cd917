import { type Entry, isSafePath } from '../entries/entry';
import { toName } from '../entries/names';
import { type Phrase, Problem } from '../i18n/problem';
import { fitsInSkill, specName, writeSkill } from './agent-skills';
import { type Document, readDocument } from './front-matter';
import { statedIn } from './markdown';
import { Numbering } from './numbering';
import { type Found, found } from './reading';
import { templateIfUsed } from './templates';
import { type Fields, flagOf, isFields, listOf, textOf } from './values';

/** Open WebUI ids are ASCII. A name in another script gets this one, and comes back from its display name. */
const STAND_IN = 'skill';

export const isOpenWebUiPrompt = (item: Fields): boolean => 'command' in item && 'content' in item;

export const isOpenWebUiSkill = (item: Fields): boolean =>
  (Array.isArray(item.files) && item.files.some(isFields)) ||
  ('content' in item &&
    !('title' in item) &&
    ('id' in item || 'isactive' in item) &&
    ('name' in item || 'meta' in item));

/** Open WebUI writes an empty list where there are none, which must not clear the user's own tags. */
function tagsOf({ tags, meta }: Fields): string[] | undefined {
  const list = tags ?? (isFields(meta) ? meta.tags : undefined);
  const names = listOf(Array.isArray(list) ? list.map((tag) => (isFields(tag) ? textOf(tag.name) : tag)) : list);
  return names.length > 0 ? names : undefined;
}

/** Owners and grants belong to one server, and are dropped. */
function common(item: Fields, slug: string, shown: string) {
  const name = toName(!slug || (shown && new RegExp(`^${STAND_IN}(-\\d+)?$`).test(slug)) ? shown : slug);
  if (!slug && !shown) throw new Problem('formatNoName');
  return {
    name,
    title: shown && shown !== name ? shown : undefined,
    active: flagOf(item.isactive),
    tags: tagsOf(item),
  };
}

export function readOpenWebUiPrompt(item: Fields, source: string): Found {
  if (typeof item.content !== 'string') throw new Problem('formatNoText');
  return found(source, {
    ...common(item, textOf(item.command).replace(/^\//, ''), textOf(item.name ?? item.title).trim()),
    body: item.content,
    delivery: 'mention',
    template: templateIfUsed('braces', item.content),
  });
}

/** Open WebUI keeps an imported file whole, front matter included. Other content is all body. */
function documentOf(content: string): Document {
  const document = readDocument(content.replace(/\r\n?/g, '\n'));
  return 'name' in document.fields || 'description' in document.fields ? document : { fields: {}, body: content };
}

export function readOpenWebUiSkill(item: Fields, source: string): Found {
  const listed = Array.isArray(item.files) ? item.files.filter(isFields) : [];
  const texts = listed.filter(({ path, encoding }) => encoding !== 'base64' && isSafePath(textOf(path)));
  const { 'SKILL.md': main, ...files } = Object.fromEntries(texts.map((file) => [textOf(file.path), file.content]));
  const content = main ?? item.content;
  if (typeof content !== 'string') throw new Problem('formatNoText');
  const left = listed.length - texts.length;
  const notes: Phrase[] = left > 0 ? [{ key: 'formatFilesLeftOut', params: { count: left } }] : [];
  const stated = statedIn('SKILL.md', documentOf(content));
  return found(
    source,
    {
      ...stated,
      ...common(item, textOf(item.id), textOf(item.name).trim()),
      description: textOf(item.description) || stated.description,
      files: listed.length > 0 ? files : undefined,
    },
    notes,
  );
}

/** One array that both shapes of Open WebUI take: the older reads `content`, the newer `files` where present. */
export function writeOpenWebUi(entries: Entry[]): object[] {
  const [ids, names] = [new Numbering(), new Numbering()];
  return entries.map((entry) => {
    const id = ids.claim(/^[a-z\d_-]+$/.test(entry.name) ? entry.name : STAND_IN);
    const files = Object.entries(entry.files).filter(([path]) => fitsInSkill(path) && !path.includes(':'));
    // A body that opens like front matter is only safe behind real front matter.
    const asFiles = files.length > 0 || entry.body.trimStart().startsWith('---');
    const all = asFiles ? [['SKILL.md', writeSkill(entry, specName(id))], ...files] : [];
    return {
      id,
      name: names.claim(entry.title?.trim() || entry.name),
      description: entry.description,
      content: entry.body,
      meta: { tags: entry.tags },
      is_active: entry.active,
      ...(asFiles && { files: all.map(([path, content]) => ({ path, content })) }),
    };
  });
}
