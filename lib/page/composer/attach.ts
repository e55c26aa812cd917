import type { Page } from '../dom/page';
import { contains, lineage } from '../dom/tree';
import { until } from '../dom/waiting';
import type { Composer } from './composer';
import { CONTROL } from './controls';

const ATTACHMENT_NAME = 'sigil-instructions.txt';

const STEM = ATTACHMENT_NAME.slice(0, -4);

export interface Attachment {
  name: string;
  /** Resolves to whether the site let go of it. */
  remove(): Promise<boolean>;
}

/** Clicks the one control on the file's chip. */
function clickRemove(page: Page, composer: Element): void {
  const label = [...page.textsBackwards()].find((text) => text.data.includes(STEM) && !contains(composer, text));
  const chip = label && [...lineage(label)].slice(0, 4).find((element) => element.querySelector(CONTROL));
  const controls = chip && !contains(chip, composer) ? [...chip.querySelectorAll<HTMLElement>(CONTROL)] : [];
  if (controls.length === 1) controls[0]?.click();
}

const takesText = ({ accept }: HTMLInputElement) => !accept || /\.txt|text\/(plain|\*)|\*\/\*/.test(accept);

/** Hands `text` to the site as a file. It has taken it once the page shows that name one more time. */
export async function attachText(page: Page, composer: Composer, text: string): Promise<Attachment | undefined> {
  const { element } = composer;
  const files = () => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], ATTACHMENT_NAME, { type: 'text/plain' }));
    return transfer;
  };
  const count = () => page.text().split(STEM).length;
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
  const remove = () => {
    clickRemove(page, element);
    return until(() => count() <= before, 500);
  };
  for (const way of ways)
    if (way() && (await until(() => count() > before, 3000))) return { name: ATTACHMENT_NAME, remove };
  return undefined;
}
