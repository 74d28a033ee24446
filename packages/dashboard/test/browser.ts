import { chromium } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { findBinary } from '../../../tests/support/binaries.ts';

const executablePath = findBinary('chromium');
let launching: ReturnType<typeof chromium.launch> | undefined;

afterAll(async () => (await launching)?.close());

/** A test that needs Chromium. Where it is missing, the workspace's test run says how to install it. */
export const inBrowser = (name, test) => it.runIf(executablePath)(name, test, 60_000);

/** Opens a tab. The test fails if a script throws, or the page breaks its own policy. */
export async function open(url, options = {}) {
  launching ??= chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
  const page = await (await launching).newPage(options);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const keysOn = (page) => page.locator('tbody a').allTextContents();
export const reportOn = (page) => page.getByRole('status').textContent();
export const drawerOf = (page) => page.getByRole('dialog', { name: 'Details' });
export const tile = (page, label) => page.getByRole('button', { name: new RegExp(`^${label} `) });
export const questionOf = (page) => page.locator('dialog.confirm');
export const confirm = (page, verb) => button(questionOf(page), verb).click();
export const refresh = (page) => button(page, 'Refresh').click();
export const timelineOf = (page) => page.locator('.timeline strong').allTextContents();
