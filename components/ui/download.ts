/** Hands a file to the browser's downloads, which needs no permission from a page. */
export function download(name: string, contents: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  // The download reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
