import { Problem } from '../i18n/problem';
import { LIMITS, megabytes } from './limits';

/** Stops a whole import, where other problems cost one file. */
export class TooMuch extends Problem {}

/** What one import may still read, archives included. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  spend(files: number, bytes: number): void {
    this.files += files;
    this.bytes += bytes;
    if (this.files > LIMITS.files) throw new TooMuch('formatTooManyFiles', { limit: LIMITS.files });
    if (this.bytes > LIMITS.unpackedBytes) {
      throw new TooMuch('formatTooMuchData', { limit: megabytes(LIMITS.unpackedBytes) });
    }
  }
}

export const fileTooLarge = (limit = LIMITS.fileBytes): Problem =>
  new Problem('formatFileTooLarge', { limit: megabytes(limit) });

/** The most bytes that a file may have, by how it begins. */
export const sizeLimitFor = (start: Uint8Array): number =>
  /^\s*\{\s*"format":\s*"sigil-/.test(new TextDecoder().decode(start.subarray(0, 100)))
    ? LIMITS.ownFileBytes
    : LIMITS.fileBytes;
