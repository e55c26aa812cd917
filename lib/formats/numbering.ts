import { MAX_NAME_LENGTH } from '../entries/names';

/** Hands out unique names. It remembers where each count stands, so thousands of namesakes stay linear. */
export class Numbering {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(
    taken: Iterable<string> = [],
    private readonly maxLength = MAX_NAME_LENGTH,
  ) {
    this.taken = new Set(taken);
  }

  /** Takes `name` if it is free. */
  reserve(name: string): boolean {
    return !this.taken.has(name) && !!this.taken.add(name);
  }

  /** Takes `name`, or else the first free of `name-2`, `name-3`… */
  claim(name: string): string {
    let candidate = name;
    while (!this.reserve(candidate)) {
      const number = (this.counts.get(name) ?? 1) + 1;
      this.counts.set(name, number);
      const stem = name.slice(0, this.maxLength - `-${number}`.length).replace(/[\ud800-\udbff-]$/u, '');
      candidate = `${stem}-${number}`;
    }
    return candidate;
  }
}
