import { expect } from 'vitest';
import { test } from '../support/site/browser.ts';

test.for([
  {
    page: 'kerberos',
    tool: 'Ticket renewal',
    opens: '8 h to 8 h 30 min',
    shortest: 'never renewed',
    drawn: 0,
  },
  {
    page: 'oauthbearer',
    tool: 'Token refresh',
    opens: '48 min to 51 min',
    shortest: '24 s to 26 s',
    drawn: 2,
  },
])('$tool follows the lifetime, by keyboard', async ({ page, tool, opens, shortest, drawn }, { open }) => {
  const timeline = (await open(`/guides/sasl/${page}/`)).getByRole('region', { name: tool });
  const verdict = () =>
    expect.poll(async () => (await timeline.getByRole('status').innerText()).replace(/\s/g, ' '));
  await verdict().toContain(opens);
  await timeline.getByRole('slider', { name: 'lifetime' }).press('Home');
  await verdict().toContain(shortest);
  expect(await timeline.locator('svg .timeline-renewal').count()).toBe(drawn);
});
