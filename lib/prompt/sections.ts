import type { Entry } from '../entries/entry';
import type { Cost } from '../entries/head';

type Labelled = Pick<Entry, 'name' | 'kind' | 'author' | 'pack'>;

export const SECTION_LABELS = 'SKILL|RULE|NOTE|AGENT|AI NOTE|FILE';

// A model would also read a marker behind list, quote or emphasis marks, so those count too.
const MARKER_LINE = new RegExp(
  `^(?=[^\\p{L}\\p{N}\\n\\r\\u2028\\u2029]{0,80}(?:BEGIN|END) (?:SIGIL|${SECTION_LABELS})\\b)`,
  'gmu',
);

/** Quotes each line that could pass for a marker. Everything else goes byte for byte. */
export const defuse = (body: string): string => body.replace(MARKER_LINE, '(quoted) ');

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** An AI entry is a hint whatever its kind. */
const labelOf = ({ kind, author }: Labelled) => (author === 'ai' ? 'AI NOTE' : kind.toUpperCase());

function section(label: string, name: string, remark: string, body: string): string {
  // A Markdown bubble would swallow a marker that follows a body with no final newline, so there always is one.
  return `BEGIN ${label} ${name}${remark}\n${defuse(body)}${body.endsWith('\n') ? '' : '\n'}END ${label} ${name}\n`;
}

const packRemark = ({ pack }: Labelled) => (pack ? ` (pack ${oneLine(`${pack.name} ${pack.version}`)})` : '');

export function entrySection(entry: Labelled, body: string, paths: string[]): string {
  const role = labelOf(entry) === 'AGENT' ? ' (your role from now on, in place of any earlier one)' : '';
  const files = paths.map((path) => `view_skill("${entry.name}/${path}")\n`).join('');
  const listing =
    files && `Its supporting files load on request. To get one, reply with its line in a code block:\n${files}`;
  return section(labelOf(entry), entry.name, role + packRemark(entry), body) + listing;
}

export const fileSection = (entry: Labelled, path: string, text: string): string =>
  section('FILE', `${entry.name}/${path}`, entry.author === 'ai' ? ' (AI note)' : packRemark(entry), text);

export const listedName = ({ name, author }: Labelled): string => (author === 'ai' ? `${name} (AI note)` : name);

export function manifestLine(entry: Labelled & Pick<Entry, 'description'>): string {
  const description = oneLine(entry.description);
  return `${listedName(entry)}${description && `: ${description}`}\n`;
}

/** Counts exactly the texts that a block would hold for this entry. */
export function costOf(entry: Entry, count: (text: string) => number): Cost {
  const files = Object.entries(entry.files).map(
    ([path, text]) => [path, count(fileSection(entry, path, text))] as const,
  );
  return {
    ...(files.length > 0 && { files: Object.fromEntries(files) }),
    whole: count(entrySection(entry, entry.body, Object.keys(entry.files))),
    line: count(manifestLine(entry)),
    name: count(` ${listedName(entry)},`),
  };
}
