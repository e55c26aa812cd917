import path from 'node:path';
import { prepare } from './setup/prepare.mjs';
import { main, ROOT } from './setup/run.mjs';

const OWN_BROWSER = `
Real chat sites may refuse a browser that a script drives. To use Sigil in your own:
  Chrome, Edge  Open chrome://extensions, switch on "Developer mode", click "Load unpacked", and choose
                ${path.join(ROOT, '.output/chrome-mv3')}
  Firefox       Open about:debugging#/runtime/this-firefox, click "Load Temporary Add-on", and choose
                ${path.join(ROOT, '.output/firefox-mv3/manifest.json')}
                Firefox removes it on exit, with its library, so export first.
Then open a chat, click Sigil's toolbar button, and enable the site.
`;

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

await main(async () => {
  await prepare(['chrome', 'firefox']);
  console.log(OWN_BROWSER);
  const { openDemo, playDemo } = await import('./demo/session.mjs');
  await (hasDisplay ? openDemo() : playDemo());
});
