import type { DeliveredProps } from '@/components/overlay/dialogs/panel-delivered';
import { filePathsOf, isFromFolder } from '../../../files/delivered';
import { t } from '../../../i18n/t';
import { isBuiltIn } from '../../../prompt/commands/built-in';
import { standingOf } from '../../../prompt/drift';
import { isEmpty, select } from '../../../prompt/select';
import type { ListingState } from '../../state/listing';
import { type ActNeeds, fillIn } from '../commands/act';
import { editOf } from './edit';

/** What the conversation already has, and how that differs from the library now. */
export function deliveredSection(needs: ActNeeds & { listing: ListingState }): DeliveredProps | undefined {
  const { conversation, library, listing, composers, site } = needs;
  const { current } = conversation;
  if (!current.opened) return undefined;
  const { visible } = library;
  // Its digest tells whether the chat's index is out of date.
  if (!listing.current && library.isCurrent) listing.fetch('').catch(() => {});
  const settings = { ...site.settings, repeatEvery: null };
  return {
    items: current.delivered.flatMap((item): DeliveredProps['items'] => {
      if (isFromFolder(item)) return filePathsOf([item]).map((name) => ({ id: `/${name}`, name, standing: 'current' }));
      const standing = standingOf(item, visible);
      const onEdit = standing === 'gone' ? undefined : editOf(needs, item);
      return [{ ...item, standing, onEdit, rev: isBuiltIn(item) ? undefined : item.rev }];
    }),
    hasIndex: !!current.listed && current.listed !== '0',
    hasUpdate: !isEmpty(
      select({
        visible,
        conversation: { ...current, resend: 'update' },
        settings,
        wanted: [],
        listing: listing.current,
      }),
    ),
    isQueued: !!current.resend,
    // With a draft in the composer it rides on that message. With none it goes at once.
    sendsAtOnce: !!composers.main?.isEmpty,
    onResend(resend) {
      void conversation.choose({ resend });
      if (resend && composers.main?.isEmpty) void fillIn(needs, t('panelResendWords'), 'send');
    },
  };
}
