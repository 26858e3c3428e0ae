import type { Grade, Product } from "../../../net/report";
import { Icon, type IconName } from "../../../sdk/ui/icons";
import { Part } from "./tables";

const usualLastTable = 12;

const grades: Record<Grade, { icon: IconName; meaning: string }> = {
  secure: { icon: "tick", meaning: "90% right or more" },
  shaky: { icon: "dash", meaning: "70% to 89%" },
  weak: { icon: "cross", meaning: "Under 70%" },
};

/** How well each product is known. It is nothing if none has been asked. */
export function TimesTables({ products }: { products: readonly Product[] }) {
  if (products.length === 0) return null;
  const factors = Array.from({ length: Math.max(usualLastTable, ...products.map(({ b }) => b)) }, (_, at) => at + 1);
  const cell = (row: number, column: number) => {
    const product = products.find(({ a, b }) => a === Math.min(row, column) && b === Math.max(row, column));
    if (!product) return <td key={column} />;
    const words = `${row} × ${column}: ${product.right} of ${product.attempts} right`;
    return (
      <td key={column} data-grade={product.grade} title={words}>
        <Icon name={grades[product.grade].icon} label={words} />
      </td>
    );
  };
  return (
    <Part title="Times tables" note="7 × 8 and 8 × 7 count together. An empty square has not been asked.">
      <table class="times-tables" data-testid="times-tables">
        <thead>
          <tr>
            <th>×</th>
            {factors.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {factors.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {factors.map((column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="report-key">
        {Object.entries(grades).map(([grade, { icon, meaning }]) => (
          <span key={grade}>
            <span data-grade={grade}>
              <Icon name={icon} />
            </span>{" "}
            {meaning}
          </span>
        ))}
      </div>
    </Part>
  );
}
