import type { NextProps, NextRow } from '@/components/overlay/dialogs/panel-next';
import type { Head } from '../../../entries/head';
import { commandOf, isLocal, isProject } from '../../../prompt/commands/built-in';
import { estimateTokens } from '../../../prompt/estimate';
import { countOf } from '../../../prompt/listing';
import { optionsFor } from '../../../prompt/options';
import { indexTokens, NOTHING, type Part, partKey, partName, partTokens, type Result } from '../../../prompt/select';
import type { Composer } from '../../composer/composer';
import type { Placeholders } from '../../placeholders';
import type { Planner } from '../../planner';
import type { ConversationState } from '../../state/conversation';
import type { LibraryState } from '../../state/library';
import type { OverlayState } from '../../state/overlay';
import type { SearchState } from '../../state/search';
import type { Variables } from '../variables';
import { editOf } from './edit';

const MOST_FOUND = 6;

export interface NextNeeds {
  library: LibraryState;
  search: SearchState;
  conversation: ConversationState;
  overlay: OverlayState;
  placeholders: Placeholders;
  planner: Planner;
  variables: Variables;
}

/** A file, a rule from the project's folder, or the answer to a request. */
const resultRow = ({ request, text, form }: Result, index: number): NextRow => ({
  key: `result ${index}`,
  name: request,
  tokens: estimateTokens(text),
  isOn: true,
  isFixed: true,
  isMentioned: form === 'FILE',
  isAi: false,
  onChange() {},
});

/** The next message's block: its parts as ticks, a search for more, and the exact text. */
export function nextSection(needs: NextNeeds, composer: Composer): NextProps {
  const { library, conversation, planner, variables } = needs;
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
    const hasFields = included.has(key) && !path && needs.placeholders.fieldsOf(head).length > 0;
    return {
      key,
      name: partName(part),
      tokens: partTokens(part),
      isOn: included.has(key),
      isFixed: isMentioned || !!path || isProject(head),
      isMentioned,
      isAi: head.author === 'ai',
      onChange: (isOn) => tick(head, isOn),
      onEdit: editOf(needs, head),
      onValues: hasFields ? () => variables.ask(head, composer) : undefined,
    };
  }

  function search(query: string): NextRow[] {
    const { list } = optionsFor(query, {
      search: (text) => needs.search.local(text).filter(({ item }) => !commandOf(item) && !isProject(item)),
      pathsOf: () => [],
      directory: library.directory,
      more: needs.search.moreFor(query),
    });
    const names = list.slice(0, MOST_FOUND).map(({ name }) => name);
    // The panel is drawn again when they come.
    library.fetchHeads({ names }).catch(() => {});
    return names.flatMap((name) => library.visible.get(name) ?? []).map(({ head }) => rowOf({ head }));
  }

  const listed = countOf(selection.listing);
  const unticked = [...library.visible.values()].filter(({ head }) => dropped.includes(head.id));
  return {
    rows: [
      ...[...selection.parts, ...unticked.map(({ head }) => ({ head }))].map(rowOf),
      ...selection.results.filter(({ form }) => form !== 'paragraph').map(resultRow),
    ],
    index: listed > 0 ? { count: listed, tokens: indexTokens(selection) } : undefined,
    block: planner.block(plan),
    search,
  };
}
