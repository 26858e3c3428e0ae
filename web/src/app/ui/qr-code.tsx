import { useEffect, useState } from "preact/hooks";

export function QrCode({ text }: { text: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    // Without the picture, the link can still be copied.
    import("uqr").then(({ encode }) => setRows(encode(text, { border: 3, ecc: "M" }).data), console.warn);
  }, [text]);
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code of the link">
      <path d={squares} />
    </svg>
  );
}
