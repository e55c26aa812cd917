import fs from 'node:fs';
import path from 'node:path';
import { managerOn } from './manager-page.mjs';
import { until } from './until.mjs';

export function writeTree(root, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), content);
  }
  return root;
}

/** Every file's bytes, one to a character, and every folder, for comparing a tree with itself later. */
export const readTree = (root) =>
  Object.fromEntries(
    fs
      .readdirSync(root, { recursive: true })
      .sort()
      .map((file) => [file, path.join(root, file)])
      .map(([file, full]) => [file, fs.statSync(full).isDirectory() ? null : fs.readFileSync(full, 'latin1')]),
  );

/** Chromium only. Makes a project of `folder` that `origin` may read. The grant lasts while the returned tab is open. */
export async function addProjectFolder(user, folder, origin) {
  const manager = managerOn(await user.manager('projects'));
  await manager.dropFolder('Add a project folder', folder);
  await manager.click(new URL(origin).host);
  await manager.click('Save project');
  await until('the project', async () => (await manager.text('[role=status]')).startsWith('Saved'));
  return manager;
}

/** Chromium only. Waits for the side panel, where a click is granted a folder without a prompt. */
export async function sidePanelOf(user) {
  const target = await user.browser.waitForTarget((one) => one.url().includes('/review.html'));
  return managerOn(await target.asPage());
}

/** An edit as a model writes it. */
export const editBlock = (file, search, replace) =>
  `edit_file("${file}")\n<<<<<<< SEARCH\n${search && `${search}\n`}=======\n${replace}\n>>>>>>> REPLACE`;
