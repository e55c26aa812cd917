import { mountSidePanel } from '@/components/projects/review/side-panel';

mountSidePanel();
