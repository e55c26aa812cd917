import { isSafePath } from '../entries/entry';
import { Problem } from '../i18n/problem';
import { readSkill } from './agent-skills';
import { Allowance, fileTooLarge, sizeLimitFor, TooMuch } from './allowance';
import { unpack } from './archive';
import { decode } from './decode';
import type { Encoding } from './encodings';
import { LIMITS } from './limits';
import { extensionOf, fileName, isArchive, isLitter, isMedia, mayHoldEntries } from './paths';
import { readText } from './read-text';
import { failure, type Reading, reading, type Source } from './reading';
import { groupSkills, type SkillFolder } from './skill-folders';

export interface ReadOptions {
  /** The user's corrections of guessed encodings, by path. */
  encodings?: Record<string, Encoding>;
  /** Decrypts a file that is encrypted, and returns any other as it is. */
  unlock?(bytes: Uint8Array): Promise<Uint8Array>;
  onProgress?(files: number): void;
}

/** An archive may hold archives, as a repository holds `.skill` files, but no deeper. */
const ARCHIVE_DEPTH = 2;
const PAPERWORK =
  /^(readme|licen[cs]e|changelog|contributing|code_of_conduct|security|notice|requirements)([._-][a-z]{2}([_-][a-z]{2})?)?(\.\w+)?$/i;
const HOLDS_NO_ENTRIES = ['formatUnknownJson', 'formatNoHeader', 'formatEmpty'];

const isInFolder = (path: string) => path.includes('/');

class Reader {
  readonly result = reading();
  private readonly allowance = new Allowance();
  private filesRead = 0;

  constructor(private readonly options: ReadOptions) {}

  async readAll(sources: Source[], depth: number): Promise<void> {
    if (depth === 0) this.allowance.spend(sources.length, 0);
    for (const item of groupSkills(sources)) {
      const { path } = item.main;
      try {
        if (item.beside) await this.readSkillFolder(item, depth);
        else if (isInFolder(path) && !mayHoldEntries(path)) this.result.passedOver.push(path);
        else await this.readFile(item.main, depth);
      } catch (error) {
        if (error instanceof TooMuch) throw error;
        const failed = failure(path, error);
        if (isInFolder(path) && HOLDS_NO_ENTRIES.includes(failed.problem.key)) this.result.passedOver.push(path);
        else this.result.failures.push(failed);
      }
    }
  }

  private async bytesOf(source: Source, depth: number): Promise<Uint8Array> {
    const mayBeOwn = extensionOf(source.path) === 'json' && source.size <= LIMITS.ownFileBytes;
    if (source.size > LIMITS.fileBytes && !mayBeOwn) throw fileTooLarge();
    const bytes = await source.read();
    if (bytes.length > sizeLimitFor(bytes)) throw fileTooLarge();
    // Files in archives were counted when those were listed.
    if (depth === 0 && !isArchive(source.path)) this.allowance.spend(0, Math.min(bytes.length, LIMITS.fileBytes));
    this.options.onProgress?.(++this.filesRead);
    return bytes;
  }

  private textOf(path: string, bytes: Uint8Array): string {
    const { text, encoding } = decode(bytes, this.options.encodings?.[path]);
    if (encoding) this.result.guesses.push({ source: path, encoding });
    return text;
  }

  private async readFile(source: Source, depth: number): Promise<void> {
    const { path } = source;
    if (isMedia(path) && !isArchive(path)) throw new Problem('formatNotText');
    const stored = await this.bytesOf(source, depth);
    const bytes = (await this.options.unlock?.(stored)) ?? stored;
    if (isArchive(path) || String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
      if (depth >= ARCHIVE_DEPTH) throw new Problem('formatNestedArchive');
      return this.readAll(unpack(path, bytes, this.allowance), depth + 1);
    }
    const part = readText(path.replace(/\.age$/i, ''), this.textOf(path, bytes));
    const twice = part.packs.find(({ name }) => this.result.packs.some((pack) => pack.name === name));
    if (twice) throw new Problem('formatPackTwice', { name: twice.name });
    for (const list of Object.keys(part) as (keyof Reading)[]) {
      for (const item of part[list]) (this.result[list] as unknown[]).push(item);
    }
  }

  private async readSkillFolder({ main, folder, beside = [] }: SkillFolder, depth: number): Promise<void> {
    const text = this.textOf(main.path, await this.bytesOf(main, depth));
    const files: [string, string][] = [];
    for (const file of beside) {
      const path = file.path.slice(folder.length + 1);
      try {
        if (!isSafePath(path)) throw new Problem('formatUnsafePath');
        if (!isMedia(path)) files.push([path, this.textOf(file.path, await this.bytesOf(file, depth))]);
      } catch (error) {
        if (error instanceof TooMuch) throw error;
        const failed = failure(file.path, error);
        if (failed.problem.key !== 'formatNotText') this.result.failures.push(failed);
      }
    }
    const skill = readSkill(main.path, text, Object.fromEntries(files));
    const count = beside.length - files.length;
    if (count > 0) skill.notes.push({ key: 'formatFilesLeftOut', params: { count } });
    this.result.found.push(skill);
  }
}

/** Everything in a set of files. A bad file becomes a failure; only passing a limit of the whole import throws. */
export async function readSources(sources: Source[], options: ReadOptions = {}): Promise<Reading> {
  const reader = new Reader(options);
  await reader.readAll(
    sources.filter(({ path }) => !isLitter(path)),
    0,
  );
  const { found } = reader.result;
  // Among real entries, plain text is a repository's own documentation. In a folder of nothing else, it is the entries.
  const rootOf = (path: string) => path.split('/', 1)[0];
  const withEntries = new Set(found.filter(({ doubtful }) => !doubtful).map(({ source }) => rootOf(source)));
  for (const item of found) {
    const { source } = item;
    item.doubtful &&= isInFolder(source) && (withEntries.has(rootOf(source)) || PAPERWORK.test(fileName(source)));
  }
  return reader.result;
}
