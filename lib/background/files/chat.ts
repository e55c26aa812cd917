import { faultReport } from '../../files/change';
import { readEdits } from '../../files/edit-blocks';
import { propose } from '../../files/proposal';
import { callText, type FileSection, remark } from '../../files/results';
import { folderSections, reportSections } from '../../files/sections';
import { MOST_BYTES, revisionOf } from '../../files/text-file';
import { Problem, phraseOf } from '../../i18n/problem';
import type { Handlers } from '../../messages/call';
import type { filesChatCalls } from '../../messages/files';
import { changesFrom, readLink } from '../../store/project-files';
import { locate, type Where } from '../locate';
import type { ChatSender } from '../sender';
import { addProposal } from './changes';
import { folderOf, memoryOf, refreshPaths } from './folder';
import { openReview } from './review';

const MOST_OPTIONS = 8;
/** How long a key waits for the first listing before the picker shows its progress. */
const PATIENCE_MS = 200;
/** About right for source code in o200k_base. */
const BYTES_PER_TOKEN = 4;
const UNREACHABLE = 'I cannot open the project folder just now. Ask me to restore access to it, and then try again.';

/** The folder of the chat's project, if the sender's site may read it. Every call of a page starts here. */
async function servedTo(where: Where, sender: ChatSender) {
  const { projects, place, record } = await locate(where, sender);
  const project = projects.find(({ id }) => id === place.project);
  // A delegated task sees only what was chosen for it.
  if (!project || record?.only || (record?.project && record.project !== project.id)) return undefined;
  const link = await readLink(project.id);
  return link?.sites.includes(sender.site.origin) ? { project, link } : undefined;
}

export const filesChatHandlers: Handlers<typeof filesChatCalls, ChatSender> = {
  async 'files.due'(input, sender) {
    const served = await servedTo(input, sender);
    if (!served) return null;
    const { link, project } = served;
    const changes = (await changesFrom(link, input.conversation)).filter(
      ({ chat }) => chat?.site === sender.site.origin,
    );
    const proposed = changes.findLast(({ state }) => state === 'proposed');
    const waiting = proposed && { id: proposed.id, paths: proposed.files.map(({ path }) => path) };
    const reports = reportSections(changes, input.known);
    const room = reports.reduce((left, { text }) => left - text.length, input.room);
    const memory = memoryOf(link);
    try {
      const sections = await folderSections(await folderOf(link), { ...input, room, project: project.name }, (search) =>
        Object.assign(memory, { search }),
      );
      return { sections: [...reports, ...sections], waiting };
    } catch (error) {
      const refusals = input.requests.map(
        ({ name, args }): FileSection => ({
          label: 'RESULT',
          name: callText(name, ...args),
          text: remark(UNREACHABLE),
          files: [],
        }),
      );
      return { sections: [...reports, ...refusals], waiting, trouble: phraseOf(error) };
    } finally {
      memory.search = undefined;
    }
  },

  async 'files.find'(input, sender) {
    const served = await servedTo(input, sender);
    if (!served) return { options: [] };
    const [folder, memory] = [await folderOf(served.link), memoryOf(served.link)];
    refreshPaths(memory, folder);
    if (!memory.finder) await Promise.race([memory.listing?.done, new Promise((end) => setTimeout(end, PATIENCE_MS))]);
    if (!memory.finder) return { options: [], found: memory.listing?.found };
    // Opening each file also drops one that has been hidden or removed since the listing.
    const options = memory.finder(input.query, MOST_OPTIONS).map(async (path) => {
      const file = await folder.blob(path);
      return file && file.size <= MOST_BYTES ? [{ path, tokens: Math.ceil(file.size / BYTES_PER_TOKEN) }] : [];
    });
    return { options: (await Promise.all(options)).flat() };
  },

  async 'files.progress'(input, sender) {
    const served = await servedTo(input, sender);
    return (served && memoryOf(served.link).search) ?? null;
  },

  async 'files.propose'(input, sender) {
    const served = await servedTo(input, sender);
    const { edits, faults } = readEdits(input.lines);
    if (!served || edits.length + faults.length === 0) return null;
    // A proposal has to be stored, and nothing from a private window reaches the disk.
    if (sender.isPrivate) throw new Problem('filesPrivateWindow');
    if (faults.length > 0) return faultReport(faults);
    const { link } = served;
    const reply = revisionOf(new TextEncoder().encode(input.lines.map(({ text }) => text).join('\n')));
    if ((await changesFrom(link, input.conversation)).at(-1)?.chat?.reply === reply) return null;
    const proposal = await propose(await folderOf(link), edits, input.known);
    if (proposal.faults.length > 0) return faultReport(proposal.faults);
    if (proposal.files.length === 0) return faultReport([{ path: '', reason: 'The edits leave every file as it is.' }]);
    await addProposal(link, proposal.files, { site: sender.site.origin, conversation: input.conversation, reply });
    return null;
  },

  async 'files.review'(input, sender) {
    if (!(await servedTo(input, sender))) throw new Problem('errorForbidden');
    await openReview(sender.tabId, input.change);
  },
};
