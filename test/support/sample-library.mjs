/** A small library with one of everything, for pictures and for checks that look at whole screens. */
export async function seedSampleLibrary(user) {
  const project = { id: 'acme', name: 'Acme', urlPrefixes: ['https://chat.example.com/project/acme'] };
  await user.ask('projects.save', { project });
  await user.ask('library.addStarters');
  const [style, , , , , , old] = await user.seed([
    {
      name: 'house-style',
      description: 'How I write: plain words, short sentences',
      kind: 'rule',
      delivery: 'always',
      tags: ['writing'],
      body: '# House style\n\n- Use plain words and short sentences.\n- Use American spelling.\n- Give figures with their units.\n',
      files: { 'references/words.md': 'Prefer "use" to "utilise".\n' },
    },
    {
      name: 'deploy-facts',
      description: 'Where and how we deploy',
      kind: 'note',
      delivery: 'always',
      body: 'We deploy with pnpm on Node 20. Staging follows the main branch, and production follows tags.\n',
    },
    {
      name: 'db-pitfall',
      description: 'The staging database resets every Sunday',
      kind: 'note',
      author: 'ai',
      body: 'The staging database resets every Sunday at 02:00 UTC.\n',
    },
    {
      name: 'acme-voice',
      description: 'Warm, direct, never salesy',
      scope: { type: 'project', id: project.id },
      delivery: 'always',
      body: 'Write warmly and directly. No exclamation marks.\n',
    },
    {
      name: 'planner',
      description: 'Plans a change before any code is written',
      kind: 'agent',
      delivery: 'mention',
      active: false,
      handoffs: [{ label: 'Review the plan', agent: 'code-review', prompt: 'Review the plan above.' }],
      body: 'Plan the change. Do not write code.\n',
    },
    {
      name: 'security',
      description: 'The team’s security checklist',
      pack: { name: 'team', version: '1.2.0', access: 'read' },
      body: 'Check every input, and never log a secret.\n',
    },
    { name: 'old-prompt', description: 'An earlier attempt', body: 'Be helpful.\n' },
  ]);
  const entry = await user.ask('library.read', { id: style });
  const body = `${entry.body.replace('American', 'British')}- Put the **main point** first.\n`;
  await user.ask('library.save', { entry: { ...entry, body } });
  await user.ask('library.trash', { ids: [old] });
  return { edited: style };
}
