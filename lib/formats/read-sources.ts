import { isSafePath } from '../entries/entry';
import { type Phrase, Problem } from '../i18n/problem';
import { readSkill } from './agent-skills';
import { Allowance, fileTooLarge, sizeLimitFor, TooMuch } from './allowance';
import { unpack } from './archive';
import { decode, plainText } from './decode';
import { settleDoubts } from './doubts';
import type { Encoding } from './encodings';
import { trimBody } from './front-matter';
import { expandIncludes } from './includes';
import { hasIncludes } from './instructions';
import { LIMITS } from './limits';
import {
  extensionOf,
  fileName,
  folderOf,
  isArchive,
  isLitter,
  isMedia,
  isSkillFile,
  isWithin,
  mayHoldEntries,
  resolvePath,
} from './paths';
import { withoutComments } from './prose';
import { readText } from './read-text';
import { type Found, failure, type Reading, reading, type Source } from './reading';
import { referencesIn } from './references';
import { groupSkills, type SkillFolder } from './skill-folders';
import { streamBackup } from './stream-backup';
import { isWebPage } from './web-page';

export interface ReadOptions {
  /** The user's corrections of guessed encodings, by path. An archive's path stands for the names in it. */
  encodings?: Record<string, Encoding>;
  /** Decrypts a file that is encrypted, and returns any other as it is. */
  unlock?(bytes: Uint8Array): Promise<Uint8Array>;
  onProgress?(files: number): void;
}

/** An archive may hold archives, as a repository holds `.skill` files, but no deeper. */
const ARCHIVE_DEPTH = 2;
const HOLDS_NO_ENTRIES = ['formatUnknownJson', 'formatNoHeader', 'formatEmpty'];
const MOST_NAMED = 5;

const isInFolder = (path: string) => path.includes('/');
/** A tool's settings, which often have comments and so are not JSON. */
const isSettings = (path: string) =>
  /(^|\/)(\.[^/]*|[jt]sconfig[^/]*|\.(vscode|devcontainer)\/[^/]*)\.json$/.test(path);

const missingNote = (names: string[]): Phrase[] =>
  names.length > 0
    ? [
        {
          key: 'formatMissingFiles',
          params: { names: names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '') },
        },
      ]
    : [];

/** What the readers of one import share. */
interface Import extends ReadOptions {
  result: Reading;
  allowance: Allowance;
  /** Every path that was seen, in archives too. */
  paths: string[];
  filesRead: number;
}

/** Reads the files that the user gave, or those of one archive. */
class Reader {
  private readonly byPath: Map<string, Source>;
  private readonly guessed = new Set<string>();

  constructor(
    private readonly job: Import,
    private readonly sources: Source[],
    private readonly depth: number,
  ) {
    this.byPath = new Map(sources.map((source) => [source.path.normalize('NFC'), source]));
  }

  async readAll(): Promise<void> {
    const { result, paths } = this.job;
    for (const { path } of this.sources) paths.push(path);
    for (const item of groupSkills(this.sources).filter(({ main }) => !main.aside)) {
      const { path } = item.main;
      try {
        if (isSkillFile(path)) await this.readSkillFolder(item);
        else if (isInFolder(path) && (!mayHoldEntries(path) || isSettings(path))) result.passedOver.push(path);
        else await this.readFile(item.main);
      } catch (error) {
        if (error instanceof TooMuch) throw error;
        const failed = failure(path, error);
        const holdsNone = isInFolder(path) && !isSkillFile(path) && HOLDS_NO_ENTRIES.includes(failed.problem.key);
        if (holdsNone) result.passedOver.push(path);
        else result.failures.push(failed);
      }
    }
  }

  private async bytesOf(source: Source): Promise<Uint8Array> {
    const mayBeOwn = extensionOf(source.path) === 'json' && source.size <= LIMITS.ownFileBytes;
    if (source.size > LIMITS.fileBytes && !mayBeOwn) throw fileTooLarge();
    const bytes = await source.read();
    if (bytes.length > sizeLimitFor(bytes)) throw fileTooLarge();
    // Files in archives were counted when those were listed.
    if (this.depth === 0 && !isArchive(source.path))
      this.job.allowance.spend(0, Math.min(bytes.length, LIMITS.fileBytes));
    this.job.onProgress?.(++this.job.filesRead);
    return bytes;
  }

  private offerChoice(source: string, encoding: Encoding): void {
    if (!this.guessed.has(source)) this.job.result.guesses.push({ source, encoding });
    this.guessed.add(source);
  }

  /** The text as it is written. A guess at its encoding is shown, so that the user can correct it. */
  private rawOf(path: string, bytes: Uint8Array): string {
    const { raw, encoding } = decode(bytes, this.job.encodings?.[path]);
    try {
      plainText(raw);
    } catch (error) {
      // UTF-16 without a byte-order mark looks like this.
      if (/^(mdc?|txt|json|[ct]sv)$/.test(extensionOf(path))) this.offerChoice(path, encoding ?? 'utf-8');
      throw error;
    }
    if (encoding && (!raw.startsWith('\uFEFF') || this.job.encodings?.[path])) this.offerChoice(path, encoding);
    return raw;
  }

  /** A text file that another refers to. Never a hidden one, which may hold secrets. */
  private async referred(path: string): Promise<{ path: string; raw: string } | undefined> {
    const source = this.byPath.get(path.normalize('NFC'));
    if (!source || isMedia(path) || fileName(path).startsWith('.')) return undefined;
    try {
      return { path: source.path, raw: this.rawOf(source.path, await this.bytesOf(source)) };
    } catch (error) {
      if (error instanceof TooMuch || !(error instanceof Problem)) throw error;
      return undefined;
    }
  }

  private async readFile(source: Source): Promise<void> {
    const { path } = source;
    const { result, allowance, encodings, unlock } = this.job;
    const backup = source.blob && /^(json|gz)$/.test(extensionOf(path)) && (await streamBackup(path, source.blob));
    if (backup) return this.keep(backup);
    if (isMedia(path) && !isArchive(path)) throw new Problem('formatNotText');
    const stored = await this.bytesOf(source);
    const bytes = (await unlock?.(stored)) ?? stored;
    if (isArchive(path) || String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
      if (this.depth >= ARCHIVE_DEPTH) throw new Problem('formatNestedArchive');
      const { sources, encoding } = await unpack(path, bytes, allowance, encodings?.[path]);
      if (encoding) this.offerChoice(path, encoding);
      return new Reader(this.job, sources, this.depth + 1).readAll();
    }
    const part = readText(path.replace(/\.age$/i, ''), plainText(this.rawOf(path, bytes)));
    const twice = part.packs.find(({ name }) => result.packs.some((pack) => pack.name === name));
    if (twice) throw new Problem('formatPackTwice', { name: twice.name });
    for (const item of [...part.found, ...part.failures]) item.file = path;
    const [rule] = part.found;
    if (rule && rule.item === undefined && hasIncludes(path)) await this.expand(rule);
    this.keep(part);
  }

  private keep(part: Reading): void {
    for (const list of Object.keys(part) as (keyof Reading)[]) {
      for (const item of part[list]) (this.job.result[list] as unknown[]).push(item);
    }
  }

  private async expand(rule: Found): Promise<void> {
    const { file, draft, notes } = rule;
    // CLAUDE.md is often only `@AGENTS.md`, which is an entry itself.
    const target = /^@([\w./-]+\.md)$/.exec(draft.body)?.[1];
    if (target && hasIncludes(target)) {
      rule.doubtful = true;
      notes.push({ key: 'formatOnlyPoints', params: { target } });
    }
    const written = withoutComments(draft.body);
    const { text, missing } = await expandIncludes(file, written, async (path) => {
      const included = await this.referred(path);
      if (included) rule.uses.push(included.path);
      return included && plainText(included.raw);
    });
    if (text !== draft.body) draft.body = trimBody(text);
    if (!rule.doubtful) notes.push(...missingNote(missing));
  }

  private async readSkillFolder({ main, folder, beside }: SkillFolder): Promise<void> {
    const raw = this.rawOf(main.path, await this.bytesOf(main));
    if (isWebPage(raw)) throw new Problem('formatWebPage');
    if (!beside) return void this.job.result.found.push(readSkill(main.path, raw));
    const files = new Map<string, { path: string; raw: string }>();
    const notes: Phrase[] = [];
    let [leftOut, unread]: [number, Phrase | undefined] = [0, undefined];
    for (const file of beside) {
      const name = file.path.slice(folder.length + 1).normalize('NFC');
      try {
        if (!isSafePath(name)) throw new Problem('formatUnsafePath');
        if (isMedia(name)) throw new Problem('formatNotText');
        files.set(name, { path: file.path, raw: this.rawOf(file.path, await this.bytesOf(file)) });
      } catch (error) {
        if (error instanceof TooMuch) throw error;
        const failed = failure(file.path, error);
        if (failed.problem.key === 'formatBrokenLink') notes.push({ key: 'formatLinkLeftOut', params: { name } });
        else leftOut++;
        if (!['formatNotText', 'formatBrokenLink'].includes(failed.problem.key)) this.job.result.failures.push(failed);
        if (!(error instanceof Problem)) unread = failed.problem;
      }
    }
    if (leftOut > 0) notes.push({ key: 'formatFilesLeftOut', params: { count: leftOut } });
    notes.push(...missingNote(await this.borrow(main.path, raw, files)));
    const each = (part: 'path' | 'raw') => Object.fromEntries([...files].map(([name, file]) => [name, file[part]]));
    const skill = readSkill(main.path, raw, each('raw'));
    this.job.result.found.push({
      ...skill,
      uses: Object.values(each('path')),
      filePaths: each('path'),
      notes: [...skill.notes, ...notes],
      damaged: skill.damaged ?? unread,
    });
  }

  /** Adds the files outside a skill's folder that it points at, as `../_shared/a.md`. Returns those that it lacks. */
  private async borrow(
    main: string,
    raw: string,
    files: Map<string, { path: string; raw: string }>,
  ): Promise<string[]> {
    const folder = folderOf(main).normalize('NFC');
    const missing: string[] = [];
    const texts = [{ path: main, raw }, ...[...files.values()].filter((file) => file.raw.includes('../'))];
    const seen = new Set<string>();
    for (const text of texts) {
      if (!/\.md$/i.test(text.path)) continue;
      for (const written of referencesIn(text.raw)) {
        const path = resolvePath(folderOf(text.path), written)?.normalize('NFC');
        if (isSkillFile(written) || (path && seen.has(path))) continue;
        seen.add(path ?? '');
        if (!path || !this.byPath.has(path)) {
          if (text.path === main) missing.push(written);
        } else if (!isWithin(folder, path)) {
          const name = withoutSharedFolders(folder, path);
          const file = files.has(name) || !isSafePath(name) ? undefined : await this.referred(path);
          if (file) files.set(name, file);
          // One step on, so that a link into a manual does not bring all of it.
          if (file && isWithin(folder, text.path.normalize('NFC'))) texts.push(file);
        }
      }
    }
    return missing;
  }
}

/** The path from `folder` to `path`, less its leading `../`. */
function withoutSharedFolders(folder: string, path: string): string {
  let shared = folder;
  while (!isWithin(shared, path)) shared = folderOf(shared);
  return shared ? path.slice(shared.length + 1) : path;
}

/** Everything in a set of files. A bad file becomes a failure; only passing a limit of the whole import throws. */
export async function readSources(sources: Source[], options: ReadOptions = {}): Promise<Reading> {
  const job: Import = { ...options, result: reading(), allowance: new Allowance(), paths: [], filesRead: 0 };
  const wanted = sources.filter(({ path }) => !isLitter(path));
  job.allowance.spend(wanted.length, 0);
  await new Reader(job, wanted, 0).readAll();
  settleDoubts(job.result.found, job.paths);
  return job.result;
}
