import { focused } from '../dom/tree';
import { until } from '../dom/waiting';
import { EDITABLE } from '../editors';
import { typeLines } from '../editors/type-lines';
import { writeBlock } from '../send/write';
import type { Composer } from './composer';

/** Text may go in unasked only where it disturbs nothing: no draft, and no other field in use. */
export function mayFill(composer: Composer): boolean {
  const active = focused();
  return (
    composer.isEmpty && (active === composer.element || !active?.matches(`input, select, sigil-overlay, ${EDITABLE}`))
  );
}

/** Types `text` at the end of the draft, and says whether it arrived. */
export async function appendToDraft({ editor, site }: Composer, text: string): Promise<boolean> {
  const before = editor.read().text;
  const added = /\S$/.test(before) ? ` ${text}` : text;
  const lines = added.lastIndexOf('\n') + 1;
  // Many lines go in by the editor's fast write where they can, since typing them one by one takes seconds.
  const quick = !before.trim() && lines > 0 ? added.slice(0, lines) : '';
  const isQuick = !!quick && (await writeBlock(editor, quick, before, site));
  editor.element.focus();
  editor.select(editor.read().text.length);
  await typeLines(editor, added.slice(isQuick ? lines : 0));
  return until(() => editor.read().text.trim() === (before + added).replaceAll('\u00a0', ' ').trim(), 500);
}
