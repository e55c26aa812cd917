import { language } from '@/lib/i18n/t';

export const today = (): string => new Date().toISOString().slice(0, 10);

export const showTime = (at: number): string =>
  new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
