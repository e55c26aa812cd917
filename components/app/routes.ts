import type { ComponentType } from 'preact';
import type { TextKey } from '@/lib/i18n/catalog';
import type { IconName } from '../ui/icon';

export interface ScreenProps {
  /** What follows `?` in the hash. */
  params: URLSearchParams;
}

export interface Route {
  /** What follows `#/`. People bookmark these, so a released one never changes. */
  path: string;
  title: TextKey;
  /** With an icon, the route has a place in the navigation. */
  icon?: IconName;
  /** For a route without an icon: the one that stays marked in the navigation. */
  parent?: string;
  /** A screen loads when first shown, so the popup opens with no more code than the library needs. */
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
}

export const ROUTES: Route[] = [
  { path: 'library', title: 'libraryTitle', icon: 'library', load: () => import('../library/library-screen') },
];
