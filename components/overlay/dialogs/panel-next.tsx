import { useState } from 'preact/hooks';
import type { Head } from '@/lib/entries/head';
import { t } from '@/lib/i18n/t';
import { askValues } from '@/lib/page/ask-values';
import type { Chat } from '@/lib/page/chat';
import type { Composer } from '@/lib/page/composer/composer';
import { commandOf, isLocal } from '@/lib/prompt/commands/built-in';
import { indexTokens, type Part, partKey, partName, partTokens } from '@/lib/prompt/select';
import { Button } from './frame';
import { Tick } from './tick';

const MOST_FOUND = 6;

/** The next message's block: its parts as ticks, a search for more, and the exact text. */
export function PanelNext({ chat, composer }: { chat: Chat; composer: Composer }) {
  const { planner, library, conversation, model } = chat;
  const [query, setQuery] = useState('');
  const [showsText, setShowsText] = useState(false);
  const { added, dropped } = conversation.current;
  const plan = planner.plan(composer);
  const { mentions } = plan;
  // A command that runs in the browser sends nothing.
  const selection = isLocal(plan.command) ? { ...plan.selection, parts: [], listed: [] } : plan.selection;
  const block = planner.block(plan);

  const unticked = [...library.visible(model).values()]
    .map(({ head }) => head)
    .filter(({ id }) => dropped.includes(id));
  const found = query
    ? library
        .searchFor(model)(query)
        .filter(({ item }) => !commandOf(item))
        .slice(0, MOST_FOUND)
        .map(({ item }) => item)
    : [];
  const included = new Set(selection.parts.map(partKey));
  const rows = new Map(
    [...selection.parts, ...[...unticked, ...found].map((head): Part => ({ head }))].map((part) => [
      partKey(part),
      part,
    ]),
  );

  function tick({ id, name }: Head, isOn: boolean): void {
    const others = (ids: string[]) => ids.filter((other) => other !== id);
    const isAlways = library.visible(model).get(name)?.delivery === 'always';
    void conversation.update({
      added: isOn ? [...others(added), id] : others(added),
      // An entry that was only added goes back to being listed.
      dropped: isOn || (added.includes(id) && !isAlways) ? others(dropped) : [...others(dropped), id],
      // Ticking what the conversation already has asks for it once more.
      delivered: conversation.current.delivered.filter((item) => !isOn || item.id !== id || item.path),
    });
  }

  return (
    <section class="group">
      <div class="line">
        <h3>{t('panelNext')}</h3>
        <span class="cost">{block?.text ? t('tokenCount', { count: block.tokens }) : ''}</span>
      </div>
      {block?.text === '' && <p class="quiet">{t('panelNothing')}</p>}
      <ul>
        {[...rows].map(([key, part]) => {
          const isMentioned = mentions.some(({ name, path }) => name === part.head.name && path === part.path);
          return (
            <Tick
              key={key}
              name={partName(part)}
              tokens={partTokens(part)}
              isOn={included.has(key)}
              isFixed={isMentioned || !!part.path}
              onChange={(isOn) => tick(part.head, isOn)}
            >
              {part.head.author === 'ai' && <span class="badge ai">{t('badgeAi')}</span>}
              {isMentioned && <span class="badge">{t('panelMentioned')}</span>}
              {included.has(key) && !part.path && planner.fieldsOf(part.head).length > 0 && (
                <Button look="link" label={t('panelValues')} onClick={() => askValues(chat, part.head)} />
              )}
            </Tick>
          );
        })}
        {selection.listed.length > 0 && (
          <li>
            <span class="quiet">{t('panelIndex', { count: selection.listed.length })}</span>
            <span class="cost">{t('tokenCount', { count: indexTokens(selection) })}</span>
          </li>
        )}
      </ul>
      <input
        type="search"
        aria-label={t('panelAdd')}
        placeholder={t('panelAdd')}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {block?.text && (
        <details onToggle={(event) => setShowsText(event.currentTarget.open)}>
          <summary>{t('panelExactText')}</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          {showsText && <pre tabIndex={0}>{block.text}</pre>}
        </details>
      )}
    </section>
  );
}
