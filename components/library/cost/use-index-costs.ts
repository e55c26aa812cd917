import { useMemo } from 'preact/hooks';
import { visibleAt } from '@/lib/entries/visibility';
import { fitIndex, listableIn, listingOf, matchTokens } from '@/lib/prompt/fit';
import { listingTokens } from '@/lib/prompt/listing';
import { INDEX_MODES, type IndexMode } from '@/lib/sites/settings';
import { useAsk } from '../../app/use-ask';
import { useLibrary } from '../use-library';

/** What the index of a usual first message on a site costs in each mode. */
export function useIndexCosts(site: string): { mode: IndexMode; tokens: number }[] {
  const { heads, complete } = useLibrary();
  const { value: tagSwitches } = useAsk('tags.at', { site }, 'library-changed');
  return useMemo(() => {
    const listable = listableIn(visibleAt(complete ? heads : [], { site, tagSwitches }));
    return INDEX_MODES.map((mode) => {
      const fit = fitIndex(listable, mode);
      return { mode, tokens: listingTokens(listingOf(fit, () => '')) + matchTokens(fit) };
    });
  }, [heads, complete, site, tagSwitches]);
}
