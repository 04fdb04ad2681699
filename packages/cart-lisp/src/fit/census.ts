import { type Cell, type LocalCell, NIL } from "./cell.ts";
import { BINDING_CELLS, CLOSURE_CELLS, cellsOfString, cellsOfSymbol } from "./deck.ts";

/** Counts live cells, as the deck's collector would find them. */
export class Census {
  private mark = 0;
  private readonly waiting: (Cell | LocalCell)[] = [];

  /** Forgets what has been counted. */
  begin(): void {
    this.mark++;
  }

  /** The cells that `root` reaches and that have not been counted yet. It does not go on from a symbol to its global. */
  count(root: Cell | LocalCell | undefined): number {
    const { waiting, mark } = this;
    let cells = 0;
    for (let next = root; next !== undefined; next = waiting.pop()) {
      // A list is followed along its cdrs here, which spares most cells the stack.
      for (; next.kind === "pair" && next.mark < mark; next = next.more ?? next.cdr) {
        next.mark = mark;
        // An expansion takes the very cell of its call, so the call is gone.
        if (next.more) continue;
        cells++;
        if (next.car.mark < mark) waiting.push(next.car);
      }
      if (next.mark >= mark) continue;
      next.mark = mark;
      cells += this.countOther(next);
    }
    return cells;
  }

  countAll(roots: Iterable<Cell | LocalCell | undefined>): number {
    let cells = 0;
    for (const root of roots) cells += this.count(root);
    return cells;
  }

  private countOther(cell: Cell | LocalCell): number {
    const { waiting } = this;
    switch (cell.kind) {
      case "string":
        return cellsOfString(cell.value);
      case "symbol":
        return cellsOfSymbol(cell.value.name);
      case "fn":
      case "macro":
        waiting.push(cell.car, cell.more ?? NIL);
        return CLOSURE_CELLS;
      case "binding":
        waiting.push(cell.name, cell.item, cell.next ?? NIL);
        return BINDING_CELLS;
      case "array":
        for (const item of cell.more) if (item.mark < this.mark) waiting.push(item);
        return 1;
      case "table":
        for (const { key, item } of cell.more.values()) waiting.push(key, item);
        return 1;
      default:
        return 1;
    }
  }
}
