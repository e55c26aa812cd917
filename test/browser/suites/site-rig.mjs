import { startChat } from '../../fixtures/chat/server.mjs';
import { FIXTURES } from '../../fixtures/sites.mjs';
import { openChat } from '../../support/chat-tab.mjs';
import { launchUser } from '../../support/user.mjs';
import { siteEntries } from './site-library.mjs';

/** One browser in which every site's real host name leads to a fixture on loopback. */
export async function startSiteRig(browser) {
  const hosts = [...new Set(FIXTURES.flatMap(({ options }) => options.host ?? []))];
  const [hosted, selfHosted] = await Promise.all([startChat({ host: hosts[0] }), startChat()]);
  const origins = [...hosts.map((host) => `https://${host}`), selfHosted.origin];
  const user = await launchUser({ browser, hosts: Object.fromEntries(hosts.map((host) => [host, hosted.port])) });
  await user.allow(...origins);
  await user.seed(siteEntries(origins));

  return {
    user,

    /** Opens a fixture as a site that has just been enabled, with nothing learnt about it. */
    async visit(options) {
      const chat = options.host ? hosted : selfHosted;
      chat.reset(options);
      await user.ask('sites.remove', { origin: chat.origin });
      await user.enableSite(chat.origin);
      return openChat(user, chat);
    },

    close: () => Promise.all([user.close(), hosted.close(), selfHosted.close()]),
  };
}
