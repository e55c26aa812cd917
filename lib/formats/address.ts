import { Problem } from '../i18n/problem';

/** Where the files behind an address are. */
export type Location =
  | { type: 'file'; url: string; name: string }
  /** `rest` is a branch and then a folder. A branch may hold slashes, so only GitHub knows where it ends. */
  | { type: 'github-folder'; repository: string; rest: string[] };

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function fileAt(url: string): Location {
  const parts = new URL(url).pathname.split('/').filter(Boolean).map(decoded);
  const name = parts.at(-1) ?? '';
  // A lone SKILL.md takes its name from its folder.
  return { type: 'file', url, name: /^skill\.md$/i.test(name) ? parts.slice(-2).join('/') : name.replaceAll('/', '-') };
}

export function locate(address: string): Location {
  const text = address.trim();
  const written = /^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `https://${text}`;
  const url = text && URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || !/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) {
    throw new Problem('formatBadAddress');
  }
  const [owner, name, view, ...rest] = url.pathname.split('/').filter(Boolean);
  if (!/^(www\.)?github\.com$/.test(url.hostname) || !owner || !name) return fileAt(url.href);
  const repository = `${owner}/${name.replace(/\.git$/, '')}`;
  if (view === 'blob' || view === 'raw')
    return fileAt(`https://raw.githubusercontent.com/${repository}/${rest.join('/')}`);
  if (view === 'tree' && rest.length > 1) return { type: 'github-folder', repository, rest: rest.map(decoded) };
  if (view && view !== 'tree') return fileAt(url.href);
  return {
    type: 'file',
    url: `https://codeload.github.com/${repository}/zip/${rest[0] ?? 'HEAD'}`,
    name: `${repository.split('/')[1]}.zip`,
  };
}

/** The origins that a location is fetched from. */
export function originsOf(location: Location): string[] {
  if (location.type === 'github-folder') return ['https://api.github.com', 'https://raw.githubusercontent.com'];
  const { origin } = new URL(location.url);
  // Release files and archives on GitHub redirect to these.
  const redirects = ['https://codeload.github.com', 'https://release-assets.githubusercontent.com'];
  return origin === 'https://github.com' ? [origin, ...redirects] : [origin];
}
