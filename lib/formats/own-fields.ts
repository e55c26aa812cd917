import { draftSchema, type Entry } from '../entries/entry';
import { type Fields, isFields, isSame, type Json } from './values';

/** What Markdown has no key for. Ids, scopes and packs mean nothing outside a library, so they stay behind. */
const OWN = [
  'title',
  'kind',
  'author',
  'delivery',
  'active',
  'boundTo',
  'onlyOn',
  'template',
  'handoffs',
  'models',
  'tags',
] as const;
const DEFAULTS = draftSchema.parse({ name: 'entry', body: '' });

/** The value of the `sigil` key in front matter: each field that differs from its default. */
export const ownFields = (entry: Entry): Fields =>
  Object.fromEntries(OWN.filter((key) => !isSame(entry[key], DEFAULTS[key])).map((key) => [key, entry[key] as Json]));

/** The `sigil` key of a Markdown export, or the JSON in `metadata.sigil` of an Agent Skills export. */
export function readOwnFields({ sigil, metadata }: Fields): Fields | undefined {
  if (isFields(sigil)) return sigil;
  if (!isFields(metadata) || typeof metadata.sigil !== 'string') return undefined;
  try {
    const value: unknown = JSON.parse(metadata.sigil);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Front matter without Sigil's own key. */
export function withoutOwnFields({ sigil: _sigil, ...fields }: Fields): Fields {
  if (!isFields(fields.metadata) || !fields.metadata.sigil) return fields;
  const {
    metadata: { sigil: _json, ...metadata },
    ...others
  } = fields as Fields & { metadata: Fields };
  return Object.keys(metadata).length > 0 ? { ...others, metadata } : others;
}
