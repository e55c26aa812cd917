import ignore, { type Ignore } from 'ignore';
import { isSafePath } from '../entries/entry';

const anyOf = (...patterns: string[]) => new RegExp(`(?:^|/)(?:${patterns.join('|')})(?:/|$)`, 'i');

/** No `.gitignore` can bring these back. Source code that is merely about secrets stays readable. */
const NEVER_SEEN = anyOf(
  /\.(?:git|hg|svn|jj)|[^/]*\.crswap/.source,
  /\.env[^/]*|[^/]*\.env|\.dev\.vars[^/]*|local\.settings\.json|settings\.local\.json|wp-config\.php/.source,
  /[^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|keytab|secrets?)|id_(?:rsa|dsa|ecdsa|ed25519)[^/]*/
    .source,
  /\.(?:ssh|gnupg|aws|azure|kube|docker\/config\.json)|kubeconfig|[^/]*\.tf(?:state|vars)[^/]*/.source,
  /[._](?:npmrc|pypirc|netrc|pgpass|my\.cnf|htpasswd|git-credentials|vault-token|s3cfg)|\.\w+_history/.source,
  /[^/]*(?:credentials?|secrets?)(?:[._-][^/]*)?\.(?:json|ya?ml|toml|ini|xml|txt|csv|properties|conf)/.source,
  /[^/]*(?:service[-_]?account|-adminsdk-)[^/]*\.json|(?:auth|token)\.json|(?:credentials|secrets)$/.source,
);

/** Ignored in a folder that has no `.gitignore` to say so. One that has may take them back with `!`. */
const USUALLY_IGNORED = ['node_modules/', '__pycache__/', '.venv/', '.DS_Store', 'Thumbs.db'];

const RUNS_BY_ITSELF = anyOf(
  /\.(?:husky|githooks|circleci|buildkite|devcontainer|vscode|idea|cargo|mvn|yarn|ci)|\.(?:github|gitea|forgejo)\/(?:workflows|actions)/
    .source,
  /\.(?:claude|cursor|gemini|codex)\/(?:hooks[^/]*|settings\.json|mcp\.json|config\.toml)|\.mcp\.json|git-hooks/.source,
  /\.?(?:gitlab-ci|travis|drone|woodpecker|appveyor|azure-pipelines|bitbucket-pipelines|lefthook|pre-commit-config)\.ya?ml/
    .source,
  /(?:package|composer|deno)\.jsonc?|setup\.(?:py|cfg)|pyproject\.toml|(?:conftest|noxfile|sitecustomize)\.py|tox\.ini/
    .source,
  /(?:gnu)?makefile|(?:jenkins|just|rake|gem|pod|vagrant)file|dockerfile[^/]*|(?:docker-)?compose\.ya?ml/.source,
  /build\.rs|cargo\.toml|cmakelists\.txt|pom\.xml|gradlew|[^/]*\.(?:gradle(?:\.kts)?|gemspec|csproj|gyp|pth)/.source,
  /[^/]*\.config\.[cm]?[jt]s|\.[^/]*rc\.[cm]?js|\.lintstagedrc[^/]*|\.pnpmfile\.cjs|\.yarnrc[^/]*|\.gitattributes/
    .source,
);

/** The path as the folder spells it, or undefined for one that could leave it. The root is the empty path. */
export function cleanPath(written: string): string | undefined {
  const path = written.replace(/^(?:\.\/)+/, '').replace(/(?<=[^/])\/$/, '');
  if (path === '' || path === '.') return '';
  // Windows reads a colon as a drive or a stream, and drops a name's final dots and spaces.
  return isSafePath(path) && !/:|[. ](?:\/|$)/.test(path) ? path : undefined;
}

export const isNeverSeen = (path: string, isFolder: boolean): boolean =>
  cleanPath(path) !== path || NEVER_SEEN.test(isFolder ? `${path}/` : path);

export type Caution = 'runs' | 'reveals';

/** Why a change to this file deserves a closer look. */
export function cautionFor(path: string): Caution | undefined {
  if (/(?:^|\/)\.gitignore$/i.test(path)) return 'reveals';
  return RUNS_BY_ITSELF.test(path) ? 'runs' : undefined;
}

/** A nested file's pattern, rewritten to mean the same from the root. */
function fromRoot(line: string, folder: string): string {
  if (!folder || !line.trim() || line.startsWith('#')) return line;
  const sign = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(sign.length);
  const isAnchored = pattern.trimEnd().slice(0, -1).includes('/');
  return `${sign}/${folder.replace(/[\\*?[\]]/g, '\\$&')}/${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}

export const defaultRules = (): Ignore => ignore().add(USUALLY_IGNORED);

/** `outer`, followed by the ignore file of `folder`. Letter case never matters, as on Windows and macOS. */
export const withIgnoreFile = (outer: Ignore, folder: string, text: string): Ignore =>
  ignore()
    .add(outer)
    .add(text.split('\n').map((line) => fromRoot(line, folder)));
