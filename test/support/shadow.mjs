import { until } from './until.mjs';

// A page cannot enter a closed root, but a debugger can. It hands the root over through a global, for a moment.
const HAND_OVER = '(root) => { globalThis.closedRoots ??= new Map(); closedRoots.set(root.host, root); }';

async function handOverInChromium(host) {
  const { client } = host.frame;
  const { node } = await client.send('DOM.describeNode', { objectId: host.remoteObject().objectId, pierce: true });
  if (!node.shadowRoots?.length) return;
  const { object } = await client.send('DOM.resolveNode', { backendNodeId: node.shadowRoots[0].backendNodeId });
  const { objectId } = object;
  await client.send('Runtime.callFunctionOn', { objectId, functionDeclaration: HAND_OVER, arguments: [{ objectId }] });
  await client.send('Runtime.releaseObject', { objectId });
}

async function handOverInFirefox(host) {
  const call = (functionDeclaration, { sharedId }) =>
    host.frame.browsingContext.defaultRealm.callFunction(functionDeclaration, false, {
      arguments: [{ sharedId }],
      serializationOptions: { includeShadowTree: 'all' },
    });
  const { result } = await call('(host) => host', host.remoteValue());
  if (result.value.shadowRoot) await call(HAND_OVER, result.value.shadowRoot);
}

/** A handle on the shadow root of `host`, closed or not, with `$`, `$$eval` and `evaluate`. Null if it has none. */
export async function shadowRootOf(host) {
  await ('remoteValue' in host ? handOverInFirefox(host) : handOverInChromium(host));
  const root = await host.evaluateHandle((element) => {
    const found = globalThis.closedRoots?.get(element);
    globalThis.closedRoots?.delete(element);
    return found;
  });
  return root.asElement();
}

/** Runs in the page: the visible matches of `selector` whose text or label contains `name`. */
function visibleMatches(root, selector, name = '') {
  return [...root.querySelectorAll(selector)].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      [element.textContent, element.ariaLabel].some((words) => words?.includes(name)),
  );
}

/** Reads and clicks inside the shadow root of the first `hostSelector` of a page or frame. */
export function shadowOf(page, hostSelector) {
  let kept;
  const isFirst = ({ host }, selector) => host === document.querySelector(selector);
  // Reaching the root takes ten calls to the browser, and every wait asks many times.
  const root = async () => {
    if (await kept?.evaluate(isFirst, hostSelector).catch(() => false)) return kept;
    const host = await page.$(hostSelector);
    kept = host && (await shadowRootOf(host));
    return kept;
  };
  const matches = async (selector, name) => (await root())?.evaluateHandle(visibleMatches, selector, name);

  const shadow = {
    /** Waits for the root. */
    root: () => until(hostSelector, root),

    /** Calls `action(root, ...args)` in the page. */
    evaluate: async (action, ...args) => (await shadow.root()).evaluate(action, ...args),

    /** The text of each visible match, now. Empty when the host is missing too. */
    async texts(selector) {
      const found = await matches(selector);
      return found?.evaluate((all) => all.map((element) => element.innerText.trim())) ?? [];
    },

    /** All the visible text. */
    async text() {
      const read = (node) =>
        [...node.children].map((child) => (child.localName === 'style' ? '' : child.innerText)).join('\n');
      return ((await (await root())?.evaluate(read)) ?? '').trim();
    },

    /** Waits for a visible match whose text or label contains `name`, and returns its handle. */
    find: (selector, name) =>
      until(`${selector} ${name ?? ''} in ${hostSelector}`, async () => {
        const first = await (await matches(selector, name))?.getProperty('0');
        return first?.asElement();
      }),

    /** Clicks with the real mouse. */
    click: async (selector, name) => (await shadow.find(selector, name)).click(),
  };
  return shadow;
}

export const overlayOf = (page) => shadowOf(page, 'sigil-overlay');
export const foldOf = (page) => shadowOf(page, 'sigil-fold');
