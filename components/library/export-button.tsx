export function ExportButton(_: { ids: string[]; look?: 'quiet' }) {
  return null;
}
