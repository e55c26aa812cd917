import { useEffect, useState } from 'preact/hooks';
import { say, t } from '@/lib/i18n/t';
import type { Chat } from '@/lib/page/chat';
import { copyText } from '@/lib/page/copy-text';
import { checkSite, reportOf, type Step } from '@/lib/page/repair/check-site';
import { Button, type DialogProps, Frame } from './frame';

const SIGNS = { passed: '✓', failed: '✕', skipped: '–' };

export function CheckSite({ chat, ...frame }: DialogProps & { chat: Chat }) {
  const [steps, setSteps] = useState<Step[]>();
  useEffect(() => void checkSite(chat).then(setSteps), [chat]);
  const failed = steps?.find(({ result }) => result === 'failed');
  return (
    <Frame {...frame} title={t('checkTitle')}>
      <div class="content">
        <p role="status" class={failed ? 'warning' : ''}>
          {!steps ? t('checkRunning') : failed ? t('checkFailed', { step: t(failed.name) }) : t('checkPassed')}
        </p>
        <ul>
          {steps?.map(({ name, result, note }) => (
            <li key={name} class={`step ${result}`}>
              <span class="sign">{SIGNS[result]}</span>
              <div>
                {t(name)}
                <p class="quiet">{say(note)}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
      <div class="bottom">
        <Button
          look={failed ? 'button primary' : 'button'}
          label={t('pointTitle')}
          onClick={() => chat.view.set({ dialog: { kind: 'point-at-it' } })}
        />
        <Button
          label={t('checkCopy')}
          disabled={!steps}
          onClick={() => steps && copyText(chat.view, reportOf(chat, steps))}
        />
      </div>
    </Frame>
  );
}
