import { useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import type { Chat } from '@/lib/page/chat';
import { elementAt } from '@/lib/page/dom/tree';
import { type Pointable, selectorFor, thingAt } from '@/lib/page/repair/point';
import type { Hints } from '@/lib/sites/profile';
import { Button, type DialogProps, Frame } from './frame';

const STEPS = [
  { hint: 'composer', ask: 'pointComposer' },
  { hint: 'send', ask: 'pointSend' },
  { hint: 'assistant', ask: 'pointReply' },
] as const satisfies { hint: Pointable; ask: string }[];

/** A sheet over the page takes the clicks, so pointing at the send button sends nothing. */
export function PointAtIt({ chat, onClose }: DialogProps & { chat: Chat }) {
  const [index, setIndex] = useState(0);
  const [hints, setHints] = useState<Hints>({});
  const [box, setBox] = useState<DOMRect>();
  const [missed, setMissed] = useState(false);
  const step = STEPS[index] ?? STEPS[0];
  const under = ({ clientX, clientY }: MouseEvent) => {
    const element = elementAt(clientX, clientY, chat.view.host);
    return element && thingAt(element, step.hint, chat);
  };

  function advance(found: Hints): void {
    setBox(undefined);
    setMissed(false);
    setHints(found);
    setIndex(index + 1);
    if (index < STEPS.length - 1) return;
    onClose();
    if (Object.keys(found).length === 0) return;
    chat.site.change({ hints: found });
    chat.composers.locate();
    chat.view.notify('point', { text: t('pointSaved') });
  }

  function pick(event: MouseEvent): void {
    const thing = under(event);
    if (thing) advance({ ...hints, [step.hint]: [selectorFor(thing, step.hint, chat)] });
    else setMissed(true);
  }

  return (
    <>
      {/* biome-ignore lint/a11y: pointing is a mouse task, and hints can be imported without it */}
      <div class="aim" onMouseMove={(event) => setBox(under(event)?.getBoundingClientRect())} onClick={pick} />
      {box && (
        <div
          class="target"
          style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }}
        />
      )}
      <Frame
        anchor={new DOMRect(0, -24, 428, 0)}
        onClose={onClose}
        title={t('pointStep', { index: index + 1, total: STEPS.length })}
      >
        <div class="content" role="status">
          <p>{t(step.ask)}</p>
          {missed && <p class="warning">{t('pointMissed')}</p>}
        </div>
        <div class="bottom">
          <Button label={t('pointSkip')} onClick={() => advance(hints)} />
          <Button label={t('cancel')} onClick={onClose} />
        </div>
      </Frame>
    </>
  );
}
