export const FAULTS = {
  lost: 'lost',
  doubled: 'doubled',
  altered: 'with the user’s words changed',
  bare: 'sent without their block, or with an outdated one',
  foreign: 'with another chat’s entries',
};

/** The body of an entry that belongs to one site or one conversation. */
export const privateBody = (owner) => `This is only for <${owner}>.`;

const count = (text, part) => text.split(part).length - 1;

function faultsOf({ words, bodies }, arrivals, received) {
  if (arrivals.length === 0) return ['lost'];
  const [message] = arrivals;
  const [, block = '', typed] = message.text.match(/^(BEGIN SIGIL\n.*?\nEND SIGIL\n\n)?(.*)$/s);
  const opensChat = received.find(({ conversation }) => conversation === message.conversation) === message;
  const due = [...bodies, ...(opensChat ? [privateBody(message.site)] : [])];
  const owners = [...block.matchAll(/only for <(.*?)>/g)].map(([, owner]) => owner);
  const found = {
    doubled: arrivals.length > 1 || due.some((body) => count(block, body) > 1),
    altered: typed !== words,
    bare: due.some((body) => !block.includes(body)),
    foreign: owners.some((owner) => owner !== message.site && owner !== message.conversation),
  };
  return Object.keys(found).filter((kind) => found[kind]);
}

/**
 * Compares what the user meant to send with what the server received. An intent has a `tag` that no other message
 * holds, the typed `words`, and the `bodies` that those mention.
 */
export function judge(intents, received) {
  return intents.flatMap((intent) => {
    const arrivals = received.filter(({ text }) => text.includes(intent.tag));
    return faultsOf(intent, arrivals, received).map((kind) => ({ kind, intent, arrivals }));
  });
}
