export function byName<Named extends { name: string }>(people: readonly Named[]): Named[] {
  return [...people].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
