import { diffLines } from 'diff';

const GIVE_UP_MS = 500;

interface LineChange {
  value: string;
  added?: boolean;
  removed?: boolean;
}

export function lineChanges(before: string, after: string): LineChange[] {
  // A last line would otherwise count as changed when another is added after it.
  const ending = before && after && !before.endsWith('\n') && !after.endsWith('\n') ? '\n' : '';
  // Two long, unrelated texts take too long to align, and are shown as one replacing the other.
  return (
    diffLines(before + ending, after + ending, { timeout: GIVE_UP_MS }) ?? [
      { value: before, removed: true },
      { value: after, added: true },
    ]
  );
}
