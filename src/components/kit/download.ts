/** Hands the reader a file. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Phones may ask where to save it before they read the address.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
