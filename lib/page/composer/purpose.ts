import { closest, isShown, lineage } from '../dom/tree';
import { controlsOf, saysSave } from './controls';

/** Whatever a hint says, these are never a composer. */
export const NEVER =
  '[role="search"], [role="searchbox"], search, [readonly], [aria-multiline="false"], [autocomplete*="password"]';

/** With a question mark, "Comment…?" is French for "How…?". */
const NOT_A_MESSAGE =
  /\brename\b|comment(?!.*[?？])|password|system.?(prompt|instruction|message)|重命名|评论|系统提示|переимен|коммент/iu;
const UNLIKELY = /^\W*(search|find|filter|搜索|поиск)|title|feedback|canvas/i;
/** "Search or ask anything" is a chat. */
const CHAT = /\bask\b|message|提问|消息|спрос|сообщ/i;
const OTHER_FIELD = 'input:not([type]), input[type="text"], input[type="password"], input[type="email"]';

/** Whether an editable's labels give it another job. A site's hint outweighs the weaker signs. */
export function isLabelledOtherwise(element: HTMLElement, isHinted = false): boolean {
  const labels = [
    ...['aria-label', 'placeholder', 'data-placeholder', 'name', 'id'].map((name) => element.getAttribute(name) ?? ''),
    ...[...((element as HTMLTextAreaElement).labels ?? [])].map((label) => label.textContent ?? ''),
  ];
  return labels.some(
    (label) =>
      (NOT_A_MESSAGE.test(label) && !label.startsWith('Message ')) ||
      (!isHinted && UNLIKELY.test(label) && !CHAT.test(label)),
  );
}

/** Whether an editable is part of a settings page or some other form, where a block would be saved and not sent. */
export function isFormField(element: HTMLElement): boolean {
  if (/[/#](settings|preferences|admin|account)\b/.test(location.pathname + location.hash)) return true;
  const fields = [...(closest(element, 'form')?.querySelectorAll(OTHER_FIELD) ?? [])];
  return fields.filter(isShown).length > 1 || controlsOf(element).some(saysSave);
}

const MODELS_TURN =
  /is[-_]?user=false|(?:role|author|sender|from)=(?:assistant|model|bot|ai)\b|\b(?:assistant|bot|ai)[-_](?:message|msg|turn|bubble)|(?:message|msg|turn|bubble)[-_]+(?:assistant|bot|ai)\b/i;

/** Some chats let the user edit what the model said. Their markup names whose turn that is. */
export const isInModelsTurn = (element: Element): boolean =>
  [...lineage(element)]
    .slice(0, 6)
    .some(({ attributes }) => [...attributes].some(({ name, value }) => MODELS_TURN.test(`${name}=${value}`)));
