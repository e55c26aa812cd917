import { once } from 'node:events';

/**
 * Stops the worker wherever it is. Unlike `user.stopWorker`, this attaches no debugger to it and does not wait for it to
 * stay away, so a page may wake the next one at once.
 */
export async function killWorker(user) {
  const session = await (await user.extensionPage()).createCDPSession();
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}

/** Ends every process of the browser at once, with no chance to flush or clean up, and starts it again. */
export async function killBrowser(user) {
  const child = user.browser.process();
  const exited = once(child, 'exit');
  // They share a process group.
  process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
  await exited;
  await user.restart();
}
