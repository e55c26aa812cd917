import type { NextProps, NextRow } from '@/components/overlay/dialogs/panel-next';
import type { Head } from '../../../entries/head';
import { commandOf, isLocal } from '../../../prompt/commands/built-in';
import { indexTokens, NOTHING, type Part, partKey, partName, partTokens } from '../../../prompt/select';
import type { Composer } from '../../composer/composer';
import type { Planner } from '../../planner';
import type { ConversationState } from '../../state/conversation';
import type { LibraryState } from '../../state/library';
import type { Variables } from '../variables';

const MOST_FOUND = 6;

export interface NextNeeds {
  library: LibraryState;
  conversation: ConversationState;
  planner: Planner;
  variables: Variables;
}

/** The next message's block: its parts as ticks, a search for more, and the exact text. */
export function nextSection({ library, conversation, planner, variables }: NextNeeds, composer: Composer): NextProps {
  const { added, dropped } = conversation.current;
  const plan = planner.plan(composer);
  // A command that runs in the browser sends nothing.
  const selection = isLocal(plan.command) ? NOTHING : plan.selection;
  const included = new Set(selection.parts.map(partKey));

  function tick({ id, name }: Head, isOn: boolean): void {
    // An entry that was only added goes back to being listed.
    const isUsual = added.includes(id) && library.visible.get(name)?.delivery !== 'always';
    void conversation.apply({ type: 'ticked', id, to: isOn ? 'added' : isUsual ? 'usual' : 'dropped' });
  }

  function rowOf(part: Part): NextRow {
    const { head, path } = part;
    const key = partKey(part);
    const isMentioned = plan.mentions.some((mention) => mention.name === head.name && mention.path === path);
    const hasFields = included.has(key) && !path && planner.fieldsOf(head).length > 0;
    return {
      key,
      name: partName(part),
      tokens: partTokens(part),
      isOn: included.has(key),
      isFixed: isMentioned || !!path,
      isMentioned,
      isAi: head.author === 'ai',
      onChange: (isOn) => tick(head, isOn),
      onValues: hasFields ? () => variables.ask(head, composer) : undefined,
    };
  }

  const unticked = [...library.visible.values()].filter(({ head }) => dropped.includes(head.id));
  return {
    rows: [...selection.parts, ...unticked.map(({ head }) => ({ head }))].map(rowOf),
    index: selection.listed.length > 0 ? { count: selection.listed.length, tokens: indexTokens(selection) } : undefined,
    block: planner.block(plan),
    search: (query) =>
      library
        .search(query)
        .filter(({ item }) => !commandOf(item))
        .slice(0, MOST_FOUND)
        .map(({ item }) => rowOf({ head: item })),
  };
}
