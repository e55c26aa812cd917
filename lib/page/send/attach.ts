import type { Composer } from '../composer/composer';
import type { Page } from '../dom/page';
import { contains, lineage } from '../dom/tree';
import { until } from '../dom/waiting';

const ATTACHMENT_NAME = 'sigil-instructions.txt';

const takesText = ({ accept }: HTMLInputElement) => !accept || /\.txt|text\/(plain|\*)|\*\/\*/.test(accept);

/** Hands `text` to the site as a file. It has taken it once the page shows that name one more time. */
export async function attachText(page: Page, composer: Composer, text: string): Promise<string | undefined> {
  const { element } = composer;
  const files = () => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], ATTACHMENT_NAME, { type: 'text/plain' }));
    return transfer;
  };
  const count = () => page.text().split(ATTACHMENT_NAME.slice(0, -4)).length;
  const inputs = page
    .all(['input[type="file"]'])
    .filter((input) => input instanceof HTMLInputElement && takesText(input));
  const nearest = [...lineage(element)].flatMap((ancestor) => inputs.filter((input) => contains(ancestor, input)))[0];
  const init = { bubbles: true, cancelable: true, composed: true };

  // Each says whether the site may have taken the file.
  const ways = [
    () => {
      if (!(nearest instanceof HTMLInputElement)) return false;
      nearest.files = files().files;
      return nearest.dispatchEvent(new Event('change', init));
    },
    () => !element.dispatchEvent(new DragEvent('drop', { ...init, dataTransfer: files() })),
    () => !element.dispatchEvent(new ClipboardEvent('paste', { ...init, clipboardData: files() })),
  ];
  const before = count();
  for (const way of ways) if (way() && (await until(() => count() > before, 3000))) return ATTACHMENT_NAME;
  return undefined;
}
