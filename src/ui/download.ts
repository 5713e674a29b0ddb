/** Saves `content` as a file, made in the page: no request is involved. */
export function download(fileName: string, content: BlobPart): void {
  // With a text type, browsers append `.txt` to names such as `client.properties`.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}
