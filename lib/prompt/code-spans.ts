/** Start and end offsets in a text. */
export type Span = [number, number];

function inlineSpans(text: string, from: number, to: number, spans: Span[]): void {
  const runs = [...text.slice(from, to).matchAll(/`+|\n\s*\n/g)];
  // Found from the end, so that a draft full of unpaired backticks stays linear.
  const closers: (number | undefined)[] = [];
  const next = new Map<string, number>();
  for (let i = runs.length - 1; i >= 0; i--) {
    const run = runs[i]?.[0] ?? '';
    if (run.startsWith('\n')) next.clear();
    else {
      closers[i] = next.get(run);
      next.set(run, i);
    }
  }
  for (let i = 0; i < runs.length; i++) {
    const closer = closers[i];
    const [open, close] = [runs[i], runs[closer ?? -1]];
    if (!open || !close || closer === undefined) continue;
    spans.push([from + open.index, from + close.index + close[0].length]);
    i = closer;
  }
}

/** Fenced and inline code. A fence that is never closed runs to the end. */
function codeSpans(text: string): Span[] {
  const spans: Span[] = [];
  let proseFrom = 0;
  let open: { at: number; fence: string } | undefined;
  for (const match of text.matchAll(/^[ \t>]*(?:[-*+] |\d+\. )?(`{3,}|~{3,})(.*)$/gm)) {
    const [line, fence = '', rest = ''] = match;
    if (!open) {
      if (fence.startsWith('`') && rest.includes('`')) continue;
      inlineSpans(text, proseFrom, match.index, spans);
      open = { at: match.index, fence };
    } else if (fence.startsWith(open.fence) && !rest.trim()) {
      proseFrom = match.index + line.length;
      spans.push([open.at, proseFrom]);
      open = undefined;
    }
  }
  if (open) spans.push([open.at, text.length]);
  else inlineSpans(text, proseFrom, text.length, spans);
  return spans;
}

/** 1 at each offset that lies in code. `shown` is what the editor draws as code without backticks. */
export function codeMask(text: string, shown: Span[] = []): Uint8Array {
  const mask = new Uint8Array(text.length);
  for (const [from, to] of [...shown, ...codeSpans(text)]) mask.fill(1, Math.max(from, 0), Math.max(to, 0));
  return mask;
}
