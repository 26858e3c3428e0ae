import { maxReceipts } from "../../generated/bridge";
import { type GetStorage, Saved } from "../../sdk/store/saved";

/**
 * The receipts of marks that the server is not known to have stored: `wire.Receipt` in Go says what they are for.
 * They outlast the page, since someone whose host has failed may well reload it. Only those of one room are kept.
 */
export class Receipts {
  private readonly saved: Saved;

  constructor(
    storage: GetStorage,
    private readonly code: string,
  ) {
    this.saved = new Saved(storage, "volley.receipts", 1);
  }

  /** The oldest is first. */
  held(): string[] {
    const { code, receipts } = this.saved.read();
    if (code !== this.code || !Array.isArray(receipts)) return [];
    return receipts.filter((text) => typeof text === "string").slice(-maxReceipts);
  }

  note({ text, stored }: { text: string; stored: boolean }): void {
    const others = this.held().filter((held) => held !== text);
    this.saved.write({ code: this.code, receipts: stored ? others : [...others, text] });
  }
}
