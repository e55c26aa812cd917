import { knownIn, resultFrom } from '../../../files/delivered';
import { findPathMentions, type PathMention } from '../../../files/mentions';
import { type FileRevision, GUIDE } from '../../../files/results';
import { roomForFiles } from '../../../files/room';
import { ask } from '../../../messages/ask';
import type { Due } from '../../../messages/files';
import type { Mention, Typed } from '../../../prompt/mentions';
import type { Result, Selection } from '../../../prompt/select';
import type { FolderDraft, FolderPlan, FolderState } from '../../state/folder';
import type { LibraryState } from '../../state/library';
import { Memo } from '../../state/memo';
import type { SiteState } from '../../state/site';

/** All that the folder's part of a message depends on. */
interface Query {
  project: string;
  conversation: string;
  known: FileRevision[];
  mentions: string[];
  readsFirst: boolean;
  room: number;
}

export interface DueNeeds {
  site: SiteState;
  library: LibraryState;
  folder: FolderState;
}

const outcomesIn = (due: Due | null | undefined) => due?.reports.map(({ text }) => text).join() ?? '';

/** What the project's folder adds to the next message unasked. It is fetched while the user types. */
export class DueFiles {
  private last: { key: string; query: Query; due: Due | null } | undefined;
  private epoch = 0;
  private request: { key: string; done: Promise<void> } | undefined;
  private readonly lastSelection = new Memo<Selection>();

  constructor(private readonly needs: DueNeeds) {}

  /** The worker's last answer, if that was for this chat. */
  get current(): Due | undefined {
    const { project, where, hasFolder } = this.needs.library;
    const { query, due } = this.last ?? {};
    return hasFolder && due && query?.project === project && query.conversation === where.conversation
      ? due
      : undefined;
  }

  invalidate(): void {
    this.epoch++;
    this.needs.folder.version.value++;
  }

  isPartOfPath(mention: Mention, typed: Typed): boolean {
    return this.pathsIn(typed, [mention]).some((path) => path.start === mention.start && this.isFile(path));
  }

  plan(selection: Selection, { typed, mentions, command, delivered }: FolderDraft): FolderPlan {
    const { project, where } = this.needs.library;
    if (!project) return { selection, files: [] };
    const paths = this.pathsIn(typed, mentions);
    const had = [...delivered, ...selection.results.flatMap(({ carries = [] }) => carries)];
    const query: Query = {
      project,
      conversation: where.conversation,
      // The folder's rule is repeated whenever the library's are.
      known: knownIn(had, project).filter(({ path }) => path !== GUIDE || !selection.hasRules),
      mentions: paths.map(({ path }) => path),
      readsFirst: command === 'init' || command === 'plan',
      room: roomForFiles(this.needs.site.limits, selection, typed.text),
    };
    const key = JSON.stringify([this.epoch, query]);
    const due = this.current;
    return {
      // The same object while its inputs stand, since a block is composed once for each selection.
      selection: due ? this.lastSelection.get([selection, due], () => withDue(selection, due, project)) : selection,
      files: paths.filter((path) => this.isFile(path)).map(({ path, start, end }) => ({ name: path, start, end })),
      fetch: key === this.last?.key ? undefined : () => this.fetch(key, query),
      isUnreadable: !!due?.trouble,
    };
  }

  /** An entry's supporting file of the same path wins. */
  private pathsIn(typed: Typed, mentions: Mention[]): PathMention[] {
    return findPathMentions(typed, this.needs.site.settings.triggers).filter(
      ({ start }) => !mentions.some((mention) => mention.path && mention.start === start),
    );
  }

  private isFile({ path }: PathMention): boolean {
    return !!this.current?.sections.some(({ label, name }) => label === 'FILE' && name === path);
  }

  private fetch(key: string, query: Query): Promise<void> {
    const { library, folder } = this.needs;
    if (this.request?.key === key) return this.request.done;
    const done = ask('files.due', { ...library.where, ...query })
      .then((due) => {
        if (this.request?.done !== done) return;
        const isDecided = outcomesIn(due) && outcomesIn(due) !== outcomesIn(this.current);
        this.last = { key, query, due };
        folder.version.value++;
        if (isDecided) folder.round.value++;
      })
      .finally(() => {
        if (this.request?.done === done) this.request = undefined;
      });
    this.request = { key, done };
    return done;
  }
}

function withDue(selection: Selection, due: Due, project: string): Selection {
  if (due.reports.length + due.sections.length === 0) return selection;
  const added = [...due.reports, ...due.sections]
    .map((section) => resultFrom(section, project))
    .map((result): Result => ({ ...result, form: result.form ?? 'unasked' }));
  // The preamble says that a file's text is data, and an empty library would not have sent it.
  const needsPreamble = selection.intro.length === 0 && due.sections.some(({ files }) => files[0]?.path === GUIDE);
  const intro: Selection['intro'] = needsPreamble ? ['preamble'] : selection.intro;
  return { ...selection, intro, results: [...added, ...selection.results] };
}
