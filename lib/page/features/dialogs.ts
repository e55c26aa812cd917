import { type DialogView, drawDialog } from '@/components/overlay/dialogs/draw';
import { t } from '../../i18n/t';
import type { DraftWatcher } from '../composer/draft-watcher';
import { onChange } from '../dom/on-change';
import { elementAt, focused } from '../dom/tree';
import type { DraftValues } from '../state/values';
import { type ChooseReplyNeeds, chooseReplyView } from './commands/choose-reply';
import type { Dialog, OpenDialog } from './dialog';
import { type OverLimitNeeds, overLimitView } from './over-limit';
import { type PanelNeeds, panelView } from './panel/panel';
import { type CheckNeeds, checkSite, reportOf } from './repair/check-site';
import { selectorFor, thingAt } from './repair/point';

export interface DialogNeeds extends PanelNeeds, ChooseReplyNeeds, OverLimitNeeds, CheckNeeds {
  drafts: DraftWatcher;
  values: DraftValues;
  look(): void;
  revalidate(): void;
  lifetime: AbortSignal;
}

function viewOf(dialog: Dialog, needs: DialogNeeds): DialogView {
  const { site, composers, overlay, openDialog } = needs;
  switch (dialog.kind) {
    case 'panel':
      return { kind: 'panel', ...panelView(needs) };
    case 'choose-reply':
      return { ...chooseReplyView(needs), kind: 'choose-reply' };
    case 'variables':
      return { kind: 'variables', ...dialog.form };
    case 'over-limit':
      return { kind: 'over-limit', ...overLimitView(dialog.send, needs) };
    case 'check-site':
      return {
        kind: 'check-site',
        run: () => checkSite(needs),
        onPoint: () => openDialog({ kind: 'point-at-it' }),
        onCopy: (steps) => overlay.copy(reportOf(needs, steps)),
      };
    case 'point-at-it':
      return {
        kind: 'point-at-it',
        find(x, y, kind) {
          const element = elementAt(x, y, overlay.host);
          const thing = element && thingAt(element, kind, composers.main?.element);
          return thing && { box: thing.getBoundingClientRect(), selector: () => selectorFor(thing, kind, needs) };
        },
        onDone(hints) {
          site.change({ hints });
          composers.locate();
          overlay.notify('point', { text: t('pointSaved') });
        },
      };
  }
}

/** Draws one dialog at a time, and keeps the panel true to the draft, the library and the conversation. */
export function startDialogs(needs: DialogNeeds): OpenDialog {
  const { overlay, composers, site, library, conversation, drafts, values, lifetime } = needs;
  let open: { dialog: Dialog; anchor: DOMRect | undefined; opener: HTMLElement | undefined } | undefined;

  function onClose(): void {
    const [hadFocus, opener] = [focused() === overlay.host, open?.opener];
    overlay.set({ dialog: undefined });
    if (hadFocus) (opener?.isConnected ? opener : composers.main?.element)?.focus();
  }

  function draw(): void {
    drawDialog(overlay.dialogSlot, open && { ...viewOf(open.dialog, needs), anchor: open.anchor, onClose });
  }

  function remove(): void {
    open = undefined;
    draw();
  }

  onChange([overlay.view], ({ dialog }) => open && dialog !== open.dialog.kind && remove(), lifetime);
  const sources = [
    site.version,
    site.model,
    library.version,
    conversation.record,
    drafts.changed,
    drafts.pauses,
    needs.listing.version,
    needs.search.version,
    values.all,
  ];
  onChange<unknown>(sources, () => open?.dialog.kind === 'panel' && draw(), lifetime);

  return (dialog) => {
    remove();
    if (dialog.kind === 'panel') {
      needs.look();
      needs.revalidate();
    }
    open = { dialog, anchor: overlay.current.frame, opener: composers.at(focused() ?? undefined)?.element };
    draw();
  };
}
