import { BlockList, isIP } from 'node:net';

const MAX_LENGTH = 2_048;

const PRIVATE_RANGES = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
  '::/127',
  'fc00::/7',
  'fe80::/10',
  'ff00::/8',
];

const PROBLEMS = {
  url_malformed: 'It is not an absolute URL.',
  url_too_long: `It is longer than ${MAX_LENGTH} characters.`,
  url_not_https: 'It must use HTTPS.',
  url_has_credentials: 'It must not hold a user name or password.',
  url_not_public: 'Its host is local or private. Use a public host, or a tunnel in development.',
};

export interface UrlCheck {
  ok: boolean;
  problems: { code: keyof typeof PROBLEMS; message: string }[];
}

const ipVersion = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function isPrivateHost(hostname: string): boolean {
  const host = hostname.replace(/^\[|[\].]$/g, '');
  if (!isIP(host)) return !host.includes('.') || /\.(localhost|local|internal|home\.arpa)$/.test(host);
  const ranges = new BlockList();
  for (const range of PRIVATE_RANGES) {
    const [address = '', bits] = range.split('/');
    ranges.addSubnet(address, Number(bits), ipVersion(address));
  }
  return ranges.check(host, ipVersion(host));
}

function problemsOf(text: string): (keyof typeof PROBLEMS)[] {
  // Not `URL.canParse`: once optimised, Node 20's refuses a host with an accent.
  const url = URL.parse(text);
  if (!url) return ['url_malformed'];
  const codes: (keyof typeof PROBLEMS)[] = [];
  if (text.length > MAX_LENGTH) codes.push('url_too_long');
  if (url.protocol !== 'https:') codes.push('url_not_https');
  if (url.username || url.password) codes.push('url_has_credentials');
  if (isPrivateHost(url.hostname)) codes.push('url_not_public');
  return codes;
}

/** Applies Sume's rules for a webhook URL. It looks nothing up, so a name may still resolve privately. */
export function checkWebhookUrl(url: string | URL): UrlCheck {
  const problems = problemsOf(String(url)).map((code) => ({ code, message: PROBLEMS[code] }));
  return { ok: problems.length === 0, problems };
}

export const isLoopback = (url: string): boolean =>
  /^https?:\/\/(localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?$/.test(URL.parse(url)?.origin ?? '');

/** The first rule that a URL breaks. With `allowLoopback`, as for a fake Sume, this machine may be its host. */
export function findUrlProblem(url: string, allowLoopback: boolean): string | undefined {
  const waived = allowLoopback && isLoopback(url) ? ['url_not_https', 'url_not_public'] : [];
  return checkWebhookUrl(url).problems.find(({ code }) => !waived.includes(code))?.message;
}
