import { useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import type { Chat } from '@/lib/page/chat';
import { excessOf } from '@/lib/page/send/excess';
import { attaching, INDEX, omitting, without } from '@/lib/page/send/remedies';
import type { Remedy } from '@/lib/page/send/sender';
import type { Dialog } from '@/lib/page/view';
import { indexTokens, partKey, partName, partTokens } from '@/lib/prompt/select';
import { Button, type DialogProps, Frame } from './frame';
import { Tick } from './tick';

type Props = DialogProps & Extract<Dialog, { kind: 'over-limit' }> & { chat: Chat };

export function OverLimit({ chat, composer, gesture, plan, ...frame }: Props) {
  const [omitted, setOmitted] = useState(new Set<string>());
  const { selection } = plan;
  const excess = excessOf(without(chat, plan, omitted).block, plan.words, chat.site);
  const rows = [
    ...selection.parts.map((part) => ({ key: partKey(part), name: partName(part), tokens: partTokens(part) })),
    ...(selection.listed.length > 0
      ? [{ key: INDEX, name: t('panelIndex', { count: selection.listed.length }), tokens: indexTokens(selection) }]
      : []),
  ];
  const sendWith = (remedy: Remedy) => () => {
    frame.onClose();
    void chat.sender.send(composer, gesture, remedy);
  };
  return (
    <Frame {...frame} title={t('limitTitle')}>
      <div class="content">
        <p role="status" class={excess ? 'warning' : ''}>
          {excess
            ? t(excess.unit === 'tokens' ? 'limitOverBudget' : 'limitOverSite', {
                count: excess.amount,
                most: excess.most,
              })
            : t('limitFits')}
        </p>
        <ul>
          {rows.map(({ key, name, tokens }) => (
            <Tick
              key={key}
              name={name}
              tokens={tokens}
              isOn={!omitted.has(key)}
              onChange={(isOn) =>
                setOmitted(new Set(isOn ? [...omitted].filter((other) => other !== key) : [...omitted, key]))
              }
            />
          ))}
        </ul>
      </div>
      <div class="bottom">
        {/* Some limits are estimates, or hold only on free plans, so the user has the last word. */}
        <Button
          look={excess ? 'button' : 'button primary'}
          label={t(excess ? 'limitSendAnyway' : 'limitSend')}
          onClick={sendWith(omitting(chat, omitted))}
        />
        <Button label={t('limitAttach')} onClick={sendWith(attaching(chat, composer, gesture))} />
        <Button label={t('cancel')} onClick={frame.onClose} />
      </div>
    </Frame>
  );
}
