import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { isSafePath } from '../entries/entry';
import { Problem } from '../i18n/problem';
import { type Allowance, fileTooLarge } from './allowance';
import { decode } from './decode';
import { LIMITS } from './limits';
import { isArchive, isLitter, isMedia } from './paths';
import { type Source, sourceOf } from './reading';

/** Windows writes backslashes, and `zip -r . ` a leading dot. */
const tidy = (name: string) => name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

function unzip(bytes: Uint8Array, filter: (file: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(bytes, { filter, filenameDecoder: (name) => decode(name).text });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('formatBadArchive');
  }
}

/** The files of a zip, under its own path. One that is refused fails when it is read. */
export function unpack(path: string, bytes: Uint8Array, allowance: Allowance): Source[] {
  const unread: Source[] = [];
  const wanted = new Set<string>();
  // The listing is checked before anything is inflated, and no file inflates past its listed size.
  unzip(bytes, ({ name, size, originalSize }) => {
    const inner = tidy(name);
    if (inner.endsWith('/') || !inner || isLitter(inner)) return false;
    const refuse = (as: string, problem: Problem) =>
      unread.push({ path: `${path}/${as}`, size: 0, read: () => Promise.reject(problem) });
    allowance.spend(1, 0);
    if (!isSafePath(inner) || /^[a-z]:/i.test(inner))
      refuse(inner.replaceAll('/', '\\'), new Problem('formatUnsafePath'));
    else if (isMedia(inner) && !isArchive(inner)) refuse(inner, new Problem('formatNotText'));
    else if (originalSize > LIMITS.fileBytes) refuse(inner, fileTooLarge());
    else {
      allowance.spend(0, Math.max(size, originalSize));
      wanted.add(name);
    }
    return false;
  });
  const files = Object.entries(unzip(bytes, ({ name }) => wanted.has(name)));
  return [...files.map(([name, content]) => sourceOf(`${path}/${tidy(name)}`, content)), ...unread];
}

/** A fixed date makes the same entries give the same bytes. */
export const zip = (files: [path: string, text: string][]): Uint8Array =>
  zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])), { mtime: '2000-01-01T12:00:00' });
