import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs a command in the project's root and tells whether it succeeded. A quiet one shows output only if it fails. */
export function run(command, args, { quiet = false, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: quiet ? 'pipe' : 'inherit',
    ...options,
  });
  if (quiet && status !== 0) console.error(`${stdout ?? ''}${stderr ?? ''}`);
  return status === 0;
}

/** On Windows `npm` is a batch file, which needs a shell. */
export const npm = (args) => run('npm', args, { shell: process.platform === 'win32' });

/** Runs the command that an installed package has under its own name. */
export function tool([name, ...args], options) {
  const folder = path.join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [path.join(folder, bin[name] ?? bin), ...args], options);
}

/** Runs a script's main function. A failure is one line and exit code 1. */
export async function main(action) {
  try {
    await action();
  } catch (error) {
    console.error(process.env.DEBUG ? error : error.message);
    process.exit(1);
  }
}
