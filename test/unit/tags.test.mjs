import { expect, test } from 'vitest';
import { countTags, tagsMatching } from '../../lib/entries/tags';

test.each(['seo', 'SEO', 'ＳＥＯ', ' seo '])('a search of tags for "%s" finds SEO', (query) => {
  const tags = countTags([{ tags: ['SEO', 'Writing'] }, { tags: ['seo'] }]);
  expect(tagsMatching(tags, query)).toEqual([{ tag: 'seo', count: 2 }]);
});
