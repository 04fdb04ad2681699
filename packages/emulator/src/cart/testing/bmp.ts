const dwords = (...numbers) => [...new Uint8Array(Int32Array.from(numbers).buffer)];

/** A BMP file. Each row is its bytes, in the file's order, and each colour is blue, green and red. */
export function bmp(depth, rows, { width = (rows[0].length * 8) / depth, height = rows.length, ...more } = {}) {
  const { colours = [], compression = 0 } = more;
  const data = rows.flatMap((row) => [...row, ...Array(compression ? 0 : -row.length & 3).fill(0)]);
  const start = 54 + 4 * colours.length;
  const header = dwords(start + data.length, 0, start, 40, width, height, 1 + (depth << 16), compression);
  const palette = colours.flatMap((colour) => [...colour, 0]);
  return Uint8Array.from([66, 77, ...header, ...dwords(data.length, 0, 0, colours.length, 0), ...palette, ...data]);
}
