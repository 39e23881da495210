/** Breaks text into lines that fit: between words, or between the letters of one that is too long for a line. */
export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const letters = (word: string): string[] => Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
  const parts = text.split(/(?<=[\s-])/).flatMap((word) => (fits(word.trim()) ? word : letters(word)));
  const lines = [""];
  for (const part of parts) {
    const line = `${lines.at(-1)}${part}`;
    if (fits(line.trim())) lines[lines.length - 1] = line;
    else lines.push(part);
  }
  return lines.map((line) => line.trim());
}
