import { watchLinkedFolders } from '@/components/sources/watch';

document.documentElement.lang = navigator.language;
watchLinkedFolders();
