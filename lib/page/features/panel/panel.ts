import type { PanelProps } from '@/components/overlay/dialogs/panel';
import { t } from '../../../i18n/t';
import { ask } from '../../../messages/ask';
import type { ActNeeds } from '../commands/act';
import { saveActions } from '../commands/save';
import type { OpenDialog } from '../dialog';
import type { Picker } from '../picker';
import { agentSection, commandsSection, planSection } from './commands';
import { contextSection } from './context';
import { deliveredSection } from './delivered';
import { type ListingNeeds, listingSection } from './listing';
import { type NextNeeds, nextSection } from './next';

export interface PanelNeeds extends ActNeeds, NextNeeds, ListingNeeds {
  picker: Picker;
  openDialog: OpenDialog;
}

/** What the next message adds, what the conversation already has, and the choices for this chat. */
export function panelView(needs: PanelNeeds): PanelProps {
  const { composers, site, conversation, overlay, picker, openDialog } = needs;
  const { off } = conversation.current;

  function hidePill(): void {
    site.change({ pill: { ...site.record.pill, hidden: true } });
    overlay.notify('pill', { text: t('panelPillHidden') });
  }

  return {
    ...(!off && {
      next: composers.main && nextSection(needs, composers.main),
      index: composers.main && listingSection(needs, composers.main),
      plan: planSection(needs),
      delivered: deliveredSection(needs),
      context: contextSection(needs),
      agent: agentSection(needs),
      commands: commandsSection(needs),
    }),
    isOff: off,
    onToggle: () => void conversation.choose({ off: !off }),
    links: [
      ...(off ? [] : [overlay.action(t('panelPick'), () => picker.open())]),
      ...saveActions(needs),
      ...(off ? [] : [{ label: t('replyChoose'), run: () => openDialog({ kind: 'choose-reply' }) }]),
      overlay.action(t('panelLibrary'), () => ask('page.openManager', { route: 'library' })),
      { label: t('checkTitle'), run: () => openDialog({ kind: 'check-site' }) },
      { label: t('panelHidePill'), run: hidePill },
    ],
  };
}
