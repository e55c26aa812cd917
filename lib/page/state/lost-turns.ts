import type { Turn } from '../../prompt/conversation-schema';
import { firstLostTurn } from '../../session/ledger';
import type { Operation } from '../../session/operations';
import { isScrolledAway } from '../dom/tree';
import { blocksIn, SentMessage, type Transcript } from '../transcript/sent-message';

/** What the transcript showed before the user's clicks. */
export interface BeforeClick {
  blocks: number;
  showedLastMessage: boolean;
  /** Something had gone before the user scrolled. */
  hasChanged?: boolean;
}

export const recordedMessage = (transcript: Transcript, { words, block }: Turn): SentMessage | undefined =>
  words && SentMessage.recorded(transcript, words, block ? 'block' : 'nothing');

/** The nodes of those `turns` that the page draws. */
export const drawnMessages = (transcript: Transcript, turns: Turn[]): Node[] =>
  turns.flatMap((turn) => recordedMessage(transcript, turn)?.find() ?? []);

const isShownIn = (transcript: Transcript) => (turn: Turn) => !!recordedMessage(transcript, turn)?.find();

/** The user has gone to another branch, or deleted the end of the chat. `last` is the last turn's message. */
export function lostEnd(transcript: Transcript, turns: Turn[], last: SentMessage, before?: BeforeClick): Operation[] {
  const wentAtClick = !!before?.showedLastMessage;
  if (!turns.at(-1)?.isAnswered || (wentAtClick ? last.find() : last.replyPlace())) return [];
  const box = transcript.composer()?.getBoundingClientRect();
  const above = box && document.elementFromPoint(box.x + box.width / 2, box.top / 2);
  if (above && isScrolledAway(above)) return [];
  const isShown = (turn: Turn) => turn !== turns.at(-1) && isShownIn(transcript)(turn);
  const lost = firstLostTurn(turns, isShown, wentAtClick ? 'went-at-click' : 'not-drawn');
  return lost ? [{ type: 'cut', turn: lost.id }] : [];
}

/** A click has taken a block off the page. A turn that a virtual list has merely not drawn is delivered again with it. */
export function deletedTurns(transcript: Transcript, turns: Turn[], before: BeforeClick | undefined): Operation[] {
  if (!before?.blocks || blocksIn(transcript).length >= before.blocks) return [];
  const carriers = turns.filter(({ isAnswered, block, carried }) => isAnswered && (block || carried.length > 0));
  return carriers.filter((turn) => !isShownIn(transcript)(turn)).map(({ id }) => ({ type: 'withdrawn', turn: id }));
}
