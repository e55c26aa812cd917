import { useState } from 'preact/hooks';
import { t } from '@/lib/i18n/t';
import type { Prompted } from '@/lib/prompt/commands/built-in';
import { type DialogProps, Frame } from './frame';

const EXCERPT_LENGTH = 160;

export interface ChooseReplyProps {
  kinds: { kind: Prompted; label: string }[];
  likeliest: Prompted;
  /** Newest first. */
  replies: { markdown: string; isSelection: boolean }[];
  onChoose(markdown: string, kind: Prompted): void;
}

/** Takes a reply as a plan, a summary or another command's document, whether or not the model marked it. */
export function ChooseReply({ kinds, likeliest, replies, onChoose, anchor, onClose }: ChooseReplyProps & DialogProps) {
  const [kind, setKind] = useState(likeliest);
  function choose(markdown: string): void {
    onClose();
    onChoose(markdown, kind);
  }
  return (
    <Frame anchor={anchor} onClose={onClose} title={t('replyChooseTitle')}>
      <div class="content">
        <label class="pair">
          {t('replyUseAs')}
          <select value={kind} onChange={(event) => setKind(event.currentTarget.value as Prompted)}>
            {kinds.map((option) => (
              <option key={option.kind} value={option.kind}>
                {option.label}
              </option>
            ))}
          </select>
        </label>
        {replies.map(({ markdown, isSelection }) => (
          <button key={markdown} type="button" class="button excerpt" onClick={() => choose(markdown)}>
            {isSelection && <span class="badge">{t('replySelected')}</span>} {markdown.slice(0, EXCERPT_LENGTH)}
            {markdown.length > EXCERPT_LENGTH && '…'}
          </button>
        ))}
        <p class="quiet">{t('replyChooseHint')}</p>
      </div>
    </Frame>
  );
}
