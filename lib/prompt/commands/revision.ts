import { applyPatch, structuredPatch } from 'diff';
import { skillIn } from './skill-draft';

interface Texts {
  description: string;
  body: string;
}

/** Ends `text` as `model` ends, so that a final line break is no difference. */
const endingLike = (text: string, model: string) => text.trimEnd() + model.slice(model.trimEnd().length);

/**
 * What a model's revision of `base` makes of the entry as it is now. Where the entry has changed since, the model's
 * changes are made to the newer text. `collides` says that they could not be, so the result lacks the newer changes.
 */
export function revised(document: string, base: Texts | undefined, current: Texts): Texts & { collides: boolean } {
  // An entry's own text may start as a header does.
  const hasOwnHeader = skillIn((base ?? current).body).body !== (base ?? current).body.trim();
  const draft = hasOwnHeader ? { description: '', body: document } : skillIn(document);
  const body = endingLike(draft.body || current.body, (base ?? current).body);
  const isDescribedAnew = draft.description && draft.description !== base?.description;
  const description = isDescribedAnew ? draft.description : current.description;
  if (!base) return { description, body, collides: true };
  const patch = structuredPatch('', '', base.body, body, '', '', { context: 1, timeout: 500 });
  const merged = base.body === current.body ? body : patch && applyPatch(current.body, patch);
  const bothDescribed = !!isDescribedAnew && base.description !== current.description;
  return { description, body: merged || body, collides: !merged || bothDescribed };
}
