/** The route of today's set, by this device's own calendar. */
export function todaysSet(): string {
  const now = new Date();
  const local = new Date(now.getTime() - 60_000 * now.getTimezoneOffset());
  return `/practice/daily/${local.toISOString().slice(0, 10)}`;
}
