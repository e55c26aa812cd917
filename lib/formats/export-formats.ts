import type { Entry } from '../entries/entry';
import type { Project } from '../entries/project';
import type { Phrase } from '../i18n/problem';
import { zip } from './archive';
import { writeBundle } from './bundle';
import { writeMarkdown } from './markdown';
import { Numbering } from './numbering';
import { writeOpenWebUi } from './open-webui';
import {
  fitsInSkill,
  SPEC,
  skillFolder,
  specDescription,
  specName,
  uploadFolder,
  uploadName,
  withoutTags,
} from './write-skill';

export type ExportFormat = 'bundle' | 'markdown' | 'skills' | 'claude' | 'open-webui';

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
      (entry) => !entry.layout && (specName(entry.name) !== entry.name || specDescription(entry) !== entry.description),
    ],
    ['formatNotAsciiName', ({ name }) => /[^ -~]/.test(name)],
  ],
  claude: [
    PLACE,
    ODD_FILES,
    [
      'formatFittedToSpec',
      (entry) => uploadName(entry.name) !== entry.name || withoutTags(specDescription(entry)) !== entry.description,
    ],
    ['formatLosesSites', hasSiteLimits],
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
  return entries.flatMap((entry) => skillFolder(entry, names.claim(specName(entry.name))));
}

/** Claude takes one skill to a zip, so several skills are a zip of zips. */
function uploadZip(entries: Entry[]): Uint8Array {
  const names = new Numbering([], SPEC.name);
  const zips = entries.map((entry): [string, Uint8Array] => {
    const name = names.claim(uploadName(entry.name));
    return [`${name}.zip`, zip(uploadFolder(entry, name))];
  });
  return (zips.length === 1 && zips[0]?.[1]) || zip(zips);
}

function write(format: ExportFormat, entries: Entry[], projects: Project[]): Omit<Exported, 'losses'> {
  if (format === 'bundle') return { extension: 'json', parts: writeBundle(entries, projects) };
  if (format === 'skills') return { extension: 'zip', parts: [zip(skillFiles(entries))] };
  if (format === 'claude') return { extension: 'zip', parts: [uploadZip(entries)] };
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
