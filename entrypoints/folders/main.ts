import { watchLinkedFolders } from '@/components/sources/watch';
import { serveBlobUrls } from '@/lib/messages/blob-urls';

document.documentElement.lang = navigator.language;
watchLinkedFolders();
serveBlobUrls();
