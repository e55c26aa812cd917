import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs a command in the project's root, with its output shown, and tells whether it succeeded. */
export const run = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;

/** On Windows `npm` is a batch file that needs a shell, so prefer the script that started us. */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return run(process.execPath, [script, ...args], options);
  return run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** Runs the command of an installed package. */
export const tool = (args, options) => npm(['exec', '--no', '--', ...args], options);

/** Runs a script's main function. A failure is one line and exit code 1. */
export async function main(action) {
  try {
    await action();
  } catch (error) {
    console.error(process.env.DEBUG ? error : error.message);
    process.exit(1);
  }
}
