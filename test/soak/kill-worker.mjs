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
