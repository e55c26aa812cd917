import { type Change, reportOf } from './change';
import { type Instructions, instructionsFor, instructionsIn } from './instructions';
import { listing } from './listing';
import type { ProjectFolder } from './project-folder';
import { answer, type FileRequest, readFile } from './requests';
import {
  callText,
  type FileRevision,
  type FileSection,
  type Pageable,
  pagedLines,
  remark,
  shareRoom,
  whole,
} from './results';
import type { Progress } from './search';
import { linesOf, revisionOf } from './text-file';

const OPENING_LINES = 80;
const OPENING_CHARACTERS = 4000;
const MOST_REQUESTS = 20;
/** About what a section's two marker lines add to its name. */
const MARKER_CHARACTERS = 40;

const guide = (
  project: string,
) => `You can ask for the files of my project ${JSON.stringify(project)}. End your reply with a code block holding any of read_file("path"), read_file("path", first_line, last_line), list_files("folder") and search_files("text"), one a line, and I will send the results. That is ordinary reply text, not a tool call. You cannot run commands: ask me to.
To change a file that you have read, give one code block for each change, which I review before it is applied:
edit_file("path")
<<<<<<< SEARCH
the exact lines, enough to be unique
=======
their replacement
>>>>>>> REPLACE
For a new file leave the SEARCH part empty.
`;

export interface Wanted {
  /** The project's name. */
  project: string;
  /** What the chat has been given. */
  known: FileRevision[];
  /** Paths that the draft may mention. One that is no visible file is just text. */
  mentions: string[];
  requests: FileRequest[];
  /** Characters that all sections may take together. */
  room: number;
}

type Unfitted = Omit<FileSection, 'text'> & { text: Pageable };

const GUIDE: FileRevision = { path: ':guide', rev: 0 };

function ruleSection({ path, rev, text, covers }: Instructions): Unfitted {
  const lines = linesOf(text.endsWith('\n') ? text : `${text}\n`);
  const rest = (shown: number) =>
    shown < lines.length ? remark(`More did not fit. For all of it: ${callText('read_file', path)}`) : '';
  const head = covers && remark(`For ${covers} only`);
  return { label: 'RULE', name: path, text: pagedLines(head, lines, rest), files: [{ path, rev }] };
}

async function opening(folder: ProjectFolder, project: string): Promise<Unfitted[]> {
  const listed = await listing(folder, '.', { mostLines: OPENING_LINES });
  const short: Pageable = {
    size: Math.min(listed.size, OPENING_CHARACTERS),
    within: (room) => listed.within(Math.min(room, OPENING_CHARACTERS)),
  };
  return [
    { name: project, text: whole(guide(project)), files: [GUIDE] },
    { label: 'RESULT', name: callText('list_files', '.'), text: short, files: [] },
  ];
}

/** The outcomes that the chat has not been told yet, oldest first. */
export function reportSections(changes: Change[], known: FileRevision[]): FileSection[] {
  return changes.flatMap((change) => {
    const report = reportOf(change);
    const told = { path: `:change/${change.id}`, rev: revisionOf(new TextEncoder().encode(report?.text)) };
    const isTold = known.some(({ path, rev }) => path === told.path && rev === told.rev);
    return report && !isTold ? [{ ...report, files: [...report.files, told] }] : [];
  });
}

/** All that the folder adds to a chat's next message, fitted into `room`. */
export async function folderSections(
  folder: ProjectFolder,
  { project, known, mentions, requests, room }: Wanted,
  onProgress?: (progress: Progress) => void,
): Promise<FileSection[]> {
  const given: Unfitted[] = [];
  for (const path of new Set(mentions)) {
    if (!(await folder.blob(path))) continue;
    const { text, file } = await readFile(folder, path);
    given.push({ label: 'FILE', name: path, text, files: file ? [file] : [] });
  }
  for (const request of requests.slice(0, MOST_REQUESTS)) {
    const { text, file } = await answer(folder, request, onProgress);
    given.push({ label: 'RESULT', name: callText(request.name, ...request.args), text, files: file ? [file] : [] });
  }
  const [next] = requests.slice(MOST_REQUESTS);
  if (next) {
    const text = whole(remark(`Only ${MOST_REQUESTS} requests are answered at once. Ask again from this one on.`));
    given.push({ label: 'RESULT', name: callText(next.name, ...next.args), text, files: [] });
  }

  const paths = given.flatMap(({ files }) => files.map(({ path }) => path));
  const has = new Set(known.map(({ path }) => path));
  const isNew = !has.has(GUIDE.path);
  const own = isNew ? await instructionsIn(folder, '') : undefined;
  const scoped = (await instructionsFor(folder, paths)).filter(({ path }) => !has.has(path) && !paths.includes(path));
  const sections = [
    ...(isNew ? await opening(folder, project) : []),
    ...[...(own ? [own] : []), ...scoped.filter(({ path }) => path !== own?.path)].map(ruleSection),
    ...given,
  ];
  const frames = sections.reduce((sum, { name }) => sum + 2 * name.length + MARKER_CHARACTERS, 0);
  const texts = shareRoom(
    sections.map(({ text }) => text),
    room - frames,
  );
  return sections.map((section, index) => ({ ...section, text: texts[index] ?? '' }));
}
