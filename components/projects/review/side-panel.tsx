import { render } from 'preact';
import { language } from '@/lib/i18n/t';
import '../../ui/theme.css';
import '../../ui/kit.css';
import ReviewScreen from './review-screen';

export function mountSidePanel(): void {
  document.documentElement.lang = language();
  render(
    <main class="side-panel">
      <ReviewScreen params={new URLSearchParams(location.search)} isPanel />
    </main>,
    document.body,
  );
}
