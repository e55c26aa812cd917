import { expect, test } from 'vitest';
import { bundleJsonSchema } from '@/lib/formats/bundle';

// After a change to the schema, `npx vitest run json-schema --update` writes the file again.
test('the published JSON Schema is the one that the code checks', async () => {
  const schema = bundleJsonSchema();
  expect(schema.properties.entries.items.required).toEqual(['name', 'body']);
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../../docs/bundle.schema.json');
});
