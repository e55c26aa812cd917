import { hasDrifted } from '../prompt/drift';
import type { Chat } from './chat';
import type { Composer } from './composer/composer';
import { visibleBox } from './composer/controls';
import type { DraftWatcher } from './draft-watcher';
import { placePill } from './pill-place';

/** Light text means a dark page, whatever the system's theme is. */
function hasLightText(element: Element): boolean {
  const { color } = getComputedStyle(element);
  const [first = 0, green = 0] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith('rgb')) return green > 140;
  return color.startsWith('color') ? green > 0.55 : first > (color.startsWith('ok') ? 0.62 : 58);
}

/** Keeps the pill and the marks on mentions true to the draft, and fetches what a send will need. */
export function showStatus(chat: Chat, drafts: DraftWatcher): void {
  const { view, composers, planner, site, library, conversation, signal } = chat;
  let spot = new DOMRect();
  let placedFor = '';
  let isQueued = false;
  let clickedAt = Number.NEGATIVE_INFINITY;

  function marksIn(composer: Composer): DOMRect[] {
    const { held, mentions } = planner.plan(composer);
    if (mentions.length === 0) return [];
    const box = visibleBox(composer.element);
    return composer.editor
      .rects(
        mentions.slice(0, 50).map(({ start, end }) => [held + start, held + end]),
        view.scratch,
      )
      .flat()
      .filter((rect) => rect.top >= box.top - 2 && rect.bottom <= box.bottom + 2);
  }

  function layoutKey({ element }: Composer): string {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height, innerWidth, innerHeight].join();
  }

  function update(): void {
    isQueued = false;
    const composer = composers.main;
    if (signal.aborted || chat.sender.isBusy) return;
    if (!composer?.element.isConnected || !composer.element.checkVisibility()) {
      if (view.state.frame) view.set({ frame: undefined, pill: undefined, marks: [] });
      placedFor = '';
      return;
    }
    if (placedFor !== layoutKey(composer)) {
      const [frame, before] = [composer.frame(), placedFor && view.state.frame];
      // A composer that only grew with its draft takes the pill along, since looking for a free spot is slow.
      if (before && before.x === frame.x && before.width === frame.width && before.height !== frame.height) {
        spot.y += spot.y < before.top ? frame.top - before.top : frame.bottom - before.bottom;
      } else spot = placePill(frame, view.host);
      placedFor = layoutKey(composer);
      view.set({ frame, isDark: hasLightText(composer.element) });
    }
    const inUse = drafts.active?.element.isConnected ? drafts.active : composer;
    const plan = planner.plan(inUse);
    // A failure is reported by the send that needs the text.
    if (planner.isCurrent) planner.prefetch(plan).catch(() => {});
    const tokens = planner.block(plan)?.tokens ?? view.state.pill?.tokens;
    const { current } = conversation;
    const { hidden, x, y } = site.record.pill;
    const attention = !current.off && (chat.attention.size > 0 || hasDrifted(current, library.visible(chat.model)));
    const pill = {
      tokens: library.isLoaded ? tokens : undefined,
      isOff: current.off,
      attention,
      x: spot.right + x,
      y: spot.top + y,
    };
    view.set({ pill: hidden ? undefined : pill, marks: marksIn(inUse) });
  }

  /** Once a frame, after the editor has drawn the change. A hidden tab has no frames, but still needs its texts. */
  function queue(): void {
    if (isQueued) return;
    isQueued = true;
    if (document.hidden) queueMicrotask(update);
    else requestAnimationFrame(update);
  }

  function placeAgain(): void {
    placedFor = '';
    queue();
  }

  const resizes = new ResizeObserver(queue);
  signal.addEventListener('abort', () => resizes.disconnect());
  composers.changed.on(() => {
    resizes.disconnect();
    if (composers.main) resizes.observe(composers.main.element);
    placeAgain();
  });
  chat.changed.on(queue);
  chat.draftChanged.on(queue);
  // Above the composer, the pill may now cover the reply's buttons.
  chat.replies.finished.on(() => spot.top < (view.state.frame?.top ?? 0) && placeAgain());
  chat.clicked.on(() => {
    clickedAt = performance.now();
    placeAgain();
  });
  chat.page.changed.on(() => {
    if (performance.now() - clickedAt < 2000) {
      chat.shownModel = site.modelOnPage();
      queue();
    } else {
      // In a frame this costs no layout of its own. From a timer it would, on every chunk of a reply.
      requestAnimationFrame(() => composers.main && layoutKey(composers.main) !== placedFor && queue());
    }
  });
  addEventListener('resize', queue, { signal });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', placeAgain, { signal });
  const onScroll = ({ target }: Event) => {
    const element = drafts.active?.element;
    if (element && target instanceof Node && target.contains(element)) queue();
  };
  addEventListener('scroll', onScroll, { signal, capture: true, passive: true });
}
