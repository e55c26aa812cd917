import type { Entry } from '../entries/entry';
import type { Project } from '../entries/project';
import type { Phrase } from '../i18n/problem';
import { fitsInSkill, SPEC, specDescription, specName, writeSkill } from './agent-skills';
import { zip } from './archive';
import { writeBundle } from './bundle';
import { writeMarkdown } from './markdown';
import { Numbering } from './numbering';
import { writeOpenWebUi } from './open-webui';

export type ExportFormat = 'bundle' | 'markdown' | 'skills' | 'open-webui';

export interface Exported {
  extension: 'json' | 'md' | 'zip';
  parts: (string | Uint8Array)[];
  /** What these entries have and the format cannot hold. */
  losses: Phrase[];
}

type Loss = [key: Phrase['key'], suffers: (entry: Entry) => boolean];

const PLACE: Loss = ['formatLosesPlace', ({ scope, pack }) => scope.type !== 'everywhere' || !!pack];
const ODD_FILES: Loss = ['formatLosesFiles', ({ files }) => !Object.keys(files).every(fitsInSkill)];
const hasSiteLimits = ({ onlyOn, boundTo }: Entry) => onlyOn.length + boundTo.length > 0;

const LOSSES: Record<ExportFormat, Loss[]> = {
  bundle: [],
  markdown: [PLACE, ['formatLosesFiles', ({ files }) => Object.keys(files).length > 0]],
  skills: [
    PLACE,
    ODD_FILES,
    [
      'formatFittedToSpec',
      (entry) => specName(entry.name) !== entry.name || specDescription(entry) !== entry.description,
    ],
    ['formatNotAsciiName', ({ name }) => /[^ -~]/.test(name)],
  ],
  'open-webui': [
    PLACE,
    ODD_FILES,
    ['formatFilesNeedNewer', ({ files }) => Object.keys(files).length > 0],
    ['formatLosesSites', hasSiteLimits],
    [
      'formatLosesBehaviour',
      ({ kind, delivery, author, template, extra }) =>
        kind !== 'skill' || delivery !== 'manifest' || author === 'ai' || !!template || Object.keys(extra).length > 0,
    ],
  ],
};

function markdownFiles(entries: Entry[]): [string, string][] {
  // A file called skill.md would make all the others its supporting files.
  const names = new Numbering(['skill']);
  return entries.map((entry) => [`${names.claim(entry.name)}.md`, writeMarkdown(entry)]);
}

function skillFiles(entries: Entry[]): [string, string][] {
  const names = new Numbering([], SPEC.name);
  return entries.flatMap((entry) => {
    const name = names.claim(specName(entry.name));
    const files = Object.entries(entry.files).filter(([path]) => fitsInSkill(path));
    return [['SKILL.md', writeSkill(entry, name)], ...files].map(
      ([path, text]) => [`${name}/${path}`, text] as [string, string],
    );
  });
}

function write(format: ExportFormat, entries: Entry[], projects: Project[]): Omit<Exported, 'losses'> {
  if (format === 'bundle') return { extension: 'json', parts: writeBundle(entries, projects) };
  if (format === 'skills') return { extension: 'zip', parts: [zip(skillFiles(entries))] };
  if (format === 'open-webui') return { extension: 'json', parts: [JSON.stringify(writeOpenWebUi(entries), null, 2)] };
  if (entries.length === 1) return { extension: 'md', parts: entries.map(writeMarkdown) };
  return { extension: 'zip', parts: [zip(markdownFiles(entries))] };
}

export function exportAs(format: ExportFormat, entries: Entry[], projects: Project[]): Exported {
  const losses = LOSSES[format]
    .map(([key, suffers]) => ({ key, params: { count: entries.filter(suffers).length } }))
    .filter(({ params }) => params.count > 0);
  return { ...write(format, entries, projects), losses };
}
