import fs from 'node:fs';
import path from 'node:path';

const CHROMIUM = {
  variable: 'CHROME_PATH',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
  mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${app}.app/Contents/MacOS/${app}`),
  windows: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
};
const FIREFOX = {
  variable: 'FIREFOX_PATH',
  commands: ['firefox', 'firefox-esr'],
  mac: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
};

const isFile = (file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
const within = (folders, names) =>
  names.flatMap((name) => folders.filter(Boolean).map((folder) => path.join(folder, name)));

function find({ variable, commands, mac, windows }, env) {
  const chosen = env[variable];
  if (chosen && !isFile(chosen)) throw new Error(`${variable} is set to ${chosen}, but there is no such file.`);
  if (chosen) return chosen;
  return [
    ...within((env.PATH ?? '').split(path.delimiter), commands),
    ...within(['/Applications', env.HOME && path.join(env.HOME, 'Applications')], mac),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], windows),
  ].find(isFile);
}

/** The path of an installed Chrome, Chromium or Edge, if there is one. */
export const findChromium = (env = process.env) => find(CHROMIUM, env);
export const findFirefox = (env = process.env) => find(FIREFOX, env);
