/**
 * A line of a reply, and how the site drew it. `prose` went through Markdown, which may have dropped its indentation.
 * `styled` has lost characters to emphasis, links, lists or the like.
 */
export interface ReplyLine {
  text: string;
  drawn: 'code' | 'prose' | 'styled';
}

export interface Edit {
  path: string;
  search: string[];
  replace: string[];
  /** The site drew it as prose, so its indentation and blank lines may not be the model's. */
  isReflowed: boolean;
}

/** Why an edit cannot be made, in words for the model. */
export interface Fault {
  path: string;
  reason: string;
}

// A code block's language label may arrive joined to its first line.
const CALL =
  /edit\\?_file\s*[(（]\s*(?:\w+\s*[=:]\s*)?["'“‘«]?([^"'“”‘’«»\n]+?)["'”’»]?\s*[)）][\s`*:;]*(<{5,9} ?SEARCH\s*)?$/;
const SEARCH = /^\s*<{5,9} ?SEARCH\s*$/;
const DIVIDER = /^\s*={7}\s*$/;
const REPLACE = /^\s*(?:> ?){5,9}REPLACE\s*$/;
const FENCE = /^\s*`{3,}[\w+#-]*\s*$/;
/** The block's own example, which models repeat. */
const EXAMPLE = 'the exact lines, enough to be unique';

const AGAIN = 'Give it again inside one code block, fenced with four backticks.';

function editFrom(path: string, opening: ReplyLine, body: ReplyLine[], closing: ReplyLine): Edit | Fault {
  // Markdown spaces out the closing marker as it turns it into quotes. If that is intact, so is the rest.
  const isIntact = !/> >/.test(closing.text);
  const dividers = body.flatMap(({ text }, index) => (DIVIDER.test(text) ? [index] : []));
  const content = body.filter(({ text }) => !DIVIDER.test(text));
  const leftItsBlock = opening.drawn === 'code' && [...body, closing].some(({ drawn }) => drawn !== 'code');
  if (leftItsBlock || content.some(({ drawn }) => drawn === 'styled')) {
    return { path, reason: `The chat site drew part of this edit as Markdown, which changed its text. ${AGAIN}` };
  }
  const [divider] = dividers;
  if (divider === undefined) return { path, reason: `The ======= line is missing. ${AGAIN}` };
  if (dividers.length > 1) {
    const reason =
      'It has more than one ======= line, so its parts are unclear. Choose lines that leave the others out.';
    return { path, reason };
  }
  // An edit in a list item of a plain-text reply is indented as a whole.
  const indent = /^\s*/.exec(opening.text)?.[0] ?? '';
  const texts = (lines: ReplyLine[]) =>
    lines.map(({ text }) => (text.startsWith(indent) ? text.slice(indent.length) : text));
  return {
    path,
    search: texts(body.slice(0, divider)),
    replace: texts(body.slice(divider + 1)),
    isReflowed: !isIntact && content.some(({ drawn }) => drawn !== 'code'),
  };
}

/** The edits in a reply, in order. One call may be followed by several changes to its file. */
export function readEdits(lines: ReplyLine[]): { edits: Edit[]; faults: Fault[] } {
  const found: (Edit | Fault)[] = [];
  let path: string | undefined;
  /** A call that stands alone in a code block, and has had no change yet. */
  let unanswered: string | undefined;
  let open: { opening: ReplyLine; body: ReplyLine[] } | undefined;
  let afterCall = false;

  for (const line of lines) {
    const call = open ? null : CALL.exec(line.text);
    if (open && SEARCH.test(line.text)) {
      found.push({ path: path ?? '', reason: 'Its >>>>>>> REPLACE line is missing.' });
      open = { opening: line, body: [] };
    } else if (open && REPLACE.test(line.text)) {
      if (path) found.push(editFrom(path, open.opening, open.body, line));
      else found.push({ path: '', reason: 'A change has no edit_file("path") line before it.' });
      open = undefined;
    } else if (open) open.body.push(line);
    else if (call?.[1]) {
      path = call[1].trim();
      unanswered = line.drawn === 'code' && path !== 'path' && line.text.startsWith('edit') ? path : undefined;
      afterCall = true;
      if (call[2]) open = { opening: { ...line, text: call[2] }, body: [] };
    } else if (SEARCH.test(line.text)) open = { opening: line, body: [] };
    // After other words, a change without a call of its own could be meant for any file.
    else if (!afterCall && line.text.trim() && !FENCE.test(line.text) && /\w\.\w+\b/.test(line.text)) path = undefined;
    if (open) [unanswered, afterCall] = [undefined, false];
  }
  if (open)
    found.push({ path: path ?? '', reason: 'The reply ended inside this edit. Give it again, in smaller changes.' });
  else if (unanswered) found.push({ path: unanswered, reason: 'No <<<<<<< SEARCH line follows the call.' });

  return {
    edits: found.filter((item) => 'search' in item).filter(({ search }) => search[0] !== EXAMPLE),
    faults: found.filter((item) => 'reason' in item),
  };
}
