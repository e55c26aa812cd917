import type { Conversation } from './conversation-schema';

export function newConversation(id: string, fields: Partial<Conversation> = {}): Conversation {
  return {
    id,
    key: null,
    proven: false,
    opened: false,
    listed: '',
    delivered: [],
    added: [],
    dropped: [],
    resend: null,
    off: false,
    project: null,
    formerProjects: [],
    isProjectChosen: false,
    hasContent: false,
    agent: null,
    model: null,
    plan: null,
    summary: null,
    awaiting: null,
    only: null,
    again: [],
    manifest: null,
    pinned: [],
    tagSwitches: { on: [], off: [] },
    turns: [],
    sinceRules: 0,
    size: 0,
    ...fields,
  };
}
