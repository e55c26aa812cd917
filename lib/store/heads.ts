import type { StoredEntry } from '../entries/entry';
import type { Head } from '../entries/head';
import { estimateTokens } from '../prompt/estimate';
import { costOf, entrySection, manifestLine } from '../prompt/sections';
import { pinyinKeysOf } from './lazy-pinyin';

const blockText = (entry: StoredEntry) =>
  manifestLine(entry) + entrySection(entry, entry.body, []) + JSON.stringify(entry.files);

/** Usage carries over from the earlier head, and so does its count while the texts are the same. */
export function headOf(entry: StoredEntry, earlier?: { entry: StoredEntry; head: Head }): Head {
  const { body: _body, extra: _extra, layout: _layout, handoffs: _handoffs, models: _models, files, ...fields } = entry;
  const same = earlier && blockText(earlier.entry) === blockText(entry) ? earlier.head : undefined;
  return {
    ...fields,
    paths: Object.keys(files),
    pinyin: pinyinKeysOf(entry.name, entry.title, ...entry.tags),
    cost: same?.cost ?? costOf(entry, estimateTokens),
    counted: same?.counted ?? false,
    uses: earlier?.head.uses ?? 0,
    usedAt: earlier?.head.usedAt ?? 0,
  };
}
