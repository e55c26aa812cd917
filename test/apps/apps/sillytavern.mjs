import fs from 'node:fs';
import path from 'node:path';
import { MODEL } from '../model.mjs';

const CONFIG = {
  browserLaunch: { enabled: false },
  extensions: { autoUpdate: false, models: { autoDownload: false } },
  enableDownloadableTokenizers: false,
  enableServerPluginsAutoUpdate: false,
  whitelistDockerHosts: false,
};

function writeSettings(root, home, model) {
  const settings = JSON.parse(fs.readFileSync(path.join(root, 'default/content/settings.json'), 'utf8'));
  Object.assign(settings, { firstRun: false, main_api: 'openai', active_character: 'default_Seraphina.png' });
  Object.assign(settings.power_user, { auto_connect: true, auto_load_chat: true });
  const custom = { chat_completion_source: 'custom', custom_url: model.url, custom_model: MODEL };
  Object.assign(settings.oai_settings, custom, { max_context_unlocked: true, openai_max_context: 32_000 });
  fs.rmSync(home, { recursive: true, force: true });
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(path.join(home, 'settings.json'), JSON.stringify(settings));
}

async function fromMenu(tab, option) {
  await tab.click('#options_button');
  await tab.read();
  await tab.click(option);
}

export default {
  id: 'sillytavern',
  packages: { sillytavern: '1.19.0' },
  composer: '#send_textarea',
  userMessage: '.mes[is_user=true]',
  command: { text: '/echo hello there', shows: '.toast-message::-p-text(hello there)' },

  async start({ folder, data, model, servers }) {
    const cwd = path.join(folder, 'node_modules/sillytavern');
    const config = path.join(data, 'config.yaml');
    writeSettings(cwd, path.join(data, 'default-user'), model);
    fs.writeFileSync(config, JSON.stringify(CONFIG));
    const args = (port) => ['server.js', '--port', port, '--dataRoot', data, '--configPath', config];
    return `http://127.0.0.1:${await servers.run((port) => ({ args: args(port), cwd }))}/`;
  },

  async ready(tab) {
    await tab.page.waitForSelector('#send_but', { visible: true, timeout: 120_000 });
    await tab.find('.mes');
  },

  async newChat(tab) {
    await fromMenu(tab, '#option_start_new_chat');
    await tab.read();
    await tab.click('dialog[open] .popup-button-ok');
  },

  regenerate: (tab) => fromMenu(tab, '#option_regenerate'),

  /** An edit is saved in place, and reaches the model with the next request. */
  async rewriteFirst(tab, words) {
    await tab.click('.mes[is_user=true] .mes_edit', 0);
    await tab.fill('#curEditTextarea', words);
    await tab.click('.mes_edit_done');
    await tab.read();
    await this.regenerate(tab);
  },
};
