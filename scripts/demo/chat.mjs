import { startChat } from '../../test/fixtures/chat/server.mjs';

/** A site is enabled by its origin, so the port should be the same each time. */
const PORT = 5191;
const SCRIPTED = 'I am a script, not a language model.';

function quote(text) {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}\n${text}\n${fence}`;
}

/** Shows each message as it arrived. Like a model, it asks for a listed skill whose name the message touches on. */
export function demoModel() {
  const listed = new Map();
  return ({ text, conversation, attachments }) => {
    const [, block = '', typed] = text.match(/^(BEGIN SIGIL\n.*\nEND SIGIL\n)?(.*)$/s);
    const [index] = block.split(/^BEGIN (?!SIGIL)/m);
    const names = [...(listed.get(conversation) ?? []), ...(index.match(/^[\p{Ll}\p{Lo}\d_-]+(?=: )/gmu) ?? [])];
    const words = typed.toLowerCase().split(/[^\p{L}\d]+/u);
    const touched = names.find((name) => name.split('-').some((word) => words.includes(word)));
    listed.set(
      conversation,
      names.filter((name) => name !== touched),
    );
    if (touched && !typed.includes('$'))
      return `${SCRIPTED} Your index lists a skill that sounds useful, so I ask for it:\n\n${quote(`view_skill("${touched}")`)}`;
    const files = attachments.map((file) => `\n\nAnd this file:\n\n${quote(file.text)}`);
    return `${SCRIPTED} This is exactly what I received:\n\n${quote(text)}${files.join('')}`;
  };
}

export async function startDemoChat(port = PORT) {
  const options = {
    title: 'Sigil demo chat',
    greeting: 'Type $ to pick a skill, then send.\nOr send “proofread this”, and the model asks for one.',
    models: ['Scripted model'],
    pace: 15,
    answer: demoModel(),
  };
  try {
    return await startChat({ ...options, port });
  } catch (error) {
    if (error.code !== 'EADDRINUSE') throw error;
    return startChat(options);
  }
}
