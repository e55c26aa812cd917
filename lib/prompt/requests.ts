import { withoutEscapes } from './markers';

/** How one kind of request is read from the text after its opening bracket. */
interface Row {
  /** Gives its arguments, or nothing if the call is not whole. */
  read(text: string): string[];
  /** The block's own example, which models repeat. */
  example: string;
  /** Programs have methods of this name, so `cache.name(…)` or `data = name(…)` is no request. */
  isCommonName?: boolean;
}

const LABEL = /^\s*(?:\{\s*)?(?:(?:"\w+"|'\w+'|\w+)\s*[=:]\s*)?/;
const QUOTES = /["'`“”„‘’«»「」{}[\]]/g;

/** A list of names, quoted or not. */
function names(text: string): string[] {
  const [, inside = ''] = /^\s*([^()（）\n]{1,1200})\s{0,20}[)）]/.exec(text) ?? [];
  return inside
    .split(/(?<=["'”’`])\s*[,，]\s*(?=(?:\w+\s*[=:]\s*)?["'“‘`])/)
    .map((argument) => argument.replace(LABEL, '').replace(QUOTES, '').trim())
    .map((name) => name.replace(/^[$＄]|,$/g, ''));
}

/** One quoted sentence. It may hold quotes and brackets of its own, so it ends where its brackets balance. */
function sentence(text: string): string[] {
  const [, line = ''] = /^["“„«「'‘]([^\n]{1,2020})/.exec(text.replace(LABEL, '')) ?? [];
  const endings = [...line.matchAll(/["”“»」'’]\s*[)）]/g)].map(({ index }) => line.slice(0, index));
  const isBalanced = (words: string) => words.split(/[(（]/).length <= words.split(/[)）]/).length;
  const words = endings.find(isBalanced) ?? endings[0];
  return words && words.length <= 2000 ? [words.trim()] : [];
}

/** What to search for, quoted or not. */
function searchWords(text: string): string[] {
  return [names(text).join(' ') || sentence(text).join('')].map((words) => words.slice(0, 200));
}

const LATER_ARGUMENT = /\s*[,，]\s*(?:\w+\s*[=:]\s*)?(?:(-?\d+|None|null)|["'“‘]([^"'”’\n]*)["'”’])/g;
const FILE_CALL = `^\\s*(?:["'“‘«\`]((?:(?!_files?\\().){0,500}?)["'”’»\`]|([\\w-]*[./][\\w./-]*)?)((?:${LATER_ARGUMENT.source})*)\\s*[)）]`;

/** A path or a text, then numbers or more paths. A text may hold quotes, so the call that ends its line is preferred. */
function fileArguments(text: string): string[] {
  const call = text.replace(LABEL, '');
  const [whole, quoted, bare, rest = ''] =
    new RegExp(`${FILE_CALL}\\s*(?:\\n|$)`).exec(call) ?? new RegExp(FILE_CALL).exec(call) ?? [];
  const later = [...rest.matchAll(LATER_ARGUMENT)].map(([, number, words]) => number || words || '.');
  return whole ? [quoted || bare || '.', ...later] : [];
}

const fileRow = (example: string): Row => ({ read: fileArguments, example, isCommonName: true });

/** Everything that a model can ask for in the text of a reply. */
const REQUESTS = {
  view_skill: { read: names, example: 'its-name' },
  find_skill: { read: searchWords, example: 'a few words' },
  remember: { read: sentence, example: 'the fact, in one line', isCommonName: true },
  read_file: fileRow('path'),
  list_files: fileRow('folder'),
  search_files: fileRow('text'),
  /** Only its path. `lib/files/edit-blocks` reads the lines that follow. */
  edit_file: fileRow('path'),
} satisfies Record<string, Row>;

export type RequestName = keyof typeof REQUESTS;

export interface Request {
  name: RequestName;
  values: string[];
}

// No boundary before the name: code drawn line by line arrives with its lines and language tag run together.
const CALL = new RegExp(
  `(::|->|\\w\\.|\\$|\\w\\(|(?:=|return|await|def|function|fn) +)?(${Object.keys(REQUESTS).join('|')})\\s*[(（]`,
  'g',
);

/** The lines of an edit are a file's text, whatever they say. */
const EDIT_BODY = /<{5,9} ?SEARCH[\s\S]*?(?:^[> ]*REPLACE *$|$(?![\s\S]))/gm;

/** What a reply asks for, in order, and each once. */
export function requestsIn(reply: string): Request[] {
  const text = withoutEscapes(reply)
    .replace(EDIT_BODY, '')
    .replace(/[\u200b\ufeff]|(?<=\w)[\u200c\u200d]/g, '');
  const found = new Map<string, Request>();
  for (const call of text.matchAll(CALL)) {
    const name = call[2] as RequestName;
    const { read, example, isCommonName }: Row = REQUESTS[name];
    const start = call.index + call[0].length;
    const values = read(text.slice(start, start + 2200)).filter((value) => value && value !== example);
    if (values.length > 0 && !(isCommonName && call[1])) found.set(`${name} ${values}`, { name, values });
  }
  return [...found.values()];
}

/** The arguments of each request of one kind. */
export const valuesOf = (requests: Request[], name: RequestName): string[][] =>
  requests.filter((request) => request.name === name).map(({ values }) => values);
