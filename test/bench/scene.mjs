import { startChat } from '../fixtures/chat/server.mjs';
import { launchUser } from '../support/user.mjs';
import { seedInBatches } from './data.mjs';

/** A new profile with `entries`, and one chat twice: on an enabled site, and on a site where nothing of Sigil's runs. */
export async function inScene({ entries = [], chat = {}, settings, browser }, use) {
  const [user, enabled, bare] = await Promise.all([launchUser({ browser }), startChat(chat), startChat(chat)]);
  try {
    await seedInBatches(user, entries);
    await user.enableSite(enabled.url, settings);
    return await use({ user, enabled, bare });
  } finally {
    await Promise.all([user.close(), enabled.close(), bare.close()]);
  }
}
