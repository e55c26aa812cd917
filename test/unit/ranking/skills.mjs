export const SKILLS = [
  {
    name: 'code-review',
    description: 'Our checklist for reviewing a code change',
    body: 'Read the tests first. Name each risk.',
    tags: ['Team work'],
  },
  {
    name: 'db-migration',
    description: 'Plans a safe schema migration for Postgres',
    body: 'Add the column, fill the table in batches, then switch the code.',
  },
  {
    name: 'release-notes',
    description: 'Writes release notes from merged changes',
    body: 'Lead with what users gain.',
    tags: ['team work'],
  },
  { name: 'http-client', description: 'How we call other services', body: 'Set `maxRetryBudget` on each client.' },
  { name: 'csharp-style', description: 'House style for C# projects', body: 'Prefer records.' },
  { name: 'baking', body: 'Feed the sourdough starter the night before.' },
  { name: 'договор', description: 'Проверка договора с поставщиком', body: 'Сроки, штрафы.', tags: ['legal'] },
  { name: 'квартал', description: 'Отчёт за квартал', body: 'Выручка и расходы.' },
  { name: '周报', description: '把本周的工作整理成周报', body: '先写结论。' },
  { name: 'gijiroku', description: '会議の内容を要約する', body: '決定事項を先に書く。' },
];
