import { closest, distance } from 'fastest-levenshtein';
import { toName } from '../entries/names';
import type { Visible } from '../entries/visibility';
import type { Delivered } from './conversation-schema';
import { withoutEscapes } from './held-block';
import type { Reference } from './select';

// No boundary before the name: code drawn line by line arrives with its lines and language tag run together.
const VIEW_SKILL = /view_skill\s*\(\s*(?:\{\s*)?(?:["']?\w+["']?\s*[=:]\s*)?([^()\n]{1,1200})/g;
const REMEMBER = /remember\s*\(\s*(?:\w+\s*[=:]\s*)?["“„«「'‘]([^\n]{1,2000}?)["”“»」'’]\s*\)/g;
const QUOTES = /["'`“”„‘’«»「」{}[\]]/g;
/** The block's own examples, which models repeat. */
const EXAMPLES = ['its-name', 'the fact, in one line'];
const NOT_TEXT =
  /(^|\/)(scripts?|bin)\/|\.(sh|bat|cmd|ps1|py|exe|wasm|png|jpe?g|gif|webp|pdf|zip|gz|docx|xlsx|pptx|ttf|woff2?)$/i;

const plain = (reply: string) =>
  withoutEscapes(reply)
    .replace(/[\u200b-\u200d\ufeff]/g, '')
    .replaceAll('（', '(')
    .replaceAll('）', ')');
const fresh = (found: string[]) => [...new Set(found)].filter((text) => text && !EXAMPLES.includes(text));

/** What a reply asks for with `view_skill(…)`: `name` or `name/path`, each once. */
export function requestsIn(reply: string): string[] {
  const text = plain(reply);
  const calls = [...text.matchAll(VIEW_SKILL)].filter((call) =>
    /^\s*\)/.test(text.slice(call.index + call[0].length, call.index + call[0].length + 20)),
  );
  return fresh(
    calls
      .flatMap(([, inside = '']) => inside.split(/(?<=["'”’`])\s*,\s*(?=["'“‘`])/))
      .map((argument) =>
        argument
          .replace(QUOTES, '')
          .trim()
          .replace(/^[$＄]|,$/g, ''),
      ),
  );
}

/** The facts that a reply proposes with `remember("…")`. */
export const proposalsIn = (reply: string): string[] =>
  fresh([...withoutEscapes(reply).matchAll(REMEMBER)].map(([, fact = '']) => fact.trim()));

export type Resolution =
  | { outcome: 'load'; reference: Reference }
  /** `offer` is there if the user could still send its text. */
  | { outcome: 'script'; offer?: Reference }
  /** Unknown, inactive and forbidden names all end here. `offer` is the nearest one that the user may send. */
  | { outcome: 'unknown'; offer?: Reference };

function nearest(wanted: string, known: string[]): string | undefined {
  if (known.length === 0) return undefined;
  const best = closest(wanted, known);
  const isNear = distance(wanted, best) <= Math.max(wanted.length, best.length) / 2;
  return isNear ? best : known.find((name) => name.includes(wanted) || wanted.includes(name));
}

/** A mention-only entry is the user's to send, so a model may ask for it and its files only once it has had it. */
export function resolveRequest(request: string, visible: Map<string, Visible>, delivered: Delivered[]): Resolution {
  const [written = '', ...rest] = request.split('/');
  const name = toName(written);
  const path = rest.filter((part) => part && part !== '.').join('/');
  const entry = visible.get(name);
  if (!entry || (entry.delivery === 'mention' && !delivered.some(({ id }) => id === entry.head.id))) {
    const near = nearest(name, [...visible.keys()]);
    return { outcome: 'unknown', offer: near ? { name: near } : undefined };
  }
  if (!path || /^skill\.md$/i.test(path)) return { outcome: 'load', reference: { name } };
  const file =
    entry.head.paths.find((known) => known === path) ??
    entry.head.paths.find((known) => known.toLowerCase() === path.toLowerCase());
  if (NOT_TEXT.test(path)) return { outcome: 'script', offer: file ? { name, path: file } : undefined };
  if (file) return { outcome: 'load', reference: { name, path: file } };
  return { outcome: 'unknown', offer: { name, path: nearest(path, entry.head.paths) } };
}
