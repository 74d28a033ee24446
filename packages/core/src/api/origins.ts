import { SumeError } from '../errors.js';
import { invalidOption } from '../support/check.js';

const SUME_ORIGINS = ['https://api.sume.com', 'https://api.open.sume.com'] as const;

/** The only places that the API key is ever sent. */
export class Origins {
  /** With no trailing slash or `/v1`. */
  readonly base: string;
  readonly #isCustom: boolean;
  readonly #allowed: readonly string[];

  constructor(baseUrl: string | undefined) {
    // An empty variable in an env file means "not set".
    const text = typeof baseUrl === 'string' ? baseUrl.trim() : baseUrl;
    const url = URL.parse(text || SUME_ORIGINS[0]);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw invalidOption('baseUrl', 'an http or https URL with no credentials', baseUrl);
    }
    this.base = url.origin + url.pathname.replace(/(\/v1)?\/*$/, '');
    this.#isCustom = Boolean(text);
    this.#allowed = SUME_ORIGINS.some((origin) => origin === url.origin) ? SUME_ORIGINS : [url.origin];
  }

  /** Resolves a URL that Sume gave, and throws unless the key may go there. */
  check(text: string): URL {
    const url = URL.parse(text, `${this.base}/`);
    if (url && this.#allowed.includes(url.origin) && !url.username && !url.password) return url;
    throw new SumeError(
      'url_not_allowed',
      `The API key is sent only to ${this.#allowed.join(' or ')}, not to ${url?.origin ?? 'a malformed URL'}. If that host is right, set it as \`reconcile.baseUrl\`.`,
    );
  }

  /** A key may work on only one of Sume's hosts, so a job is polled on the host that accepted it. */
  baseFor(statusUrl: string | undefined): string {
    return statusUrl === undefined || this.#isCustom ? this.base : this.check(statusUrl).origin;
  }
}
