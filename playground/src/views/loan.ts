// The keys that the user's taking over a body has replaced, kept so that it can be given back even after a reload.
import type { Table } from "../engine";
import { keep, recall } from "../shell/keeping";

export class Loan {
  private lent?: string;

  constructor(private readonly name: string) {}

  /** Sets some of a table's keys, and notes what they were. */
  take(document: Table, table: Table, keys: Table, more: Table = {}): void {
    const before = Object.fromEntries(Object.keys(keys).map((key) => [key, table[key] ?? null]));
    this.lent = JSON.stringify({
      owner: ownerOf(document, table),
      before,
      more,
      duration: document.duration,
    });
    keep(`loan.${this.name}`, this.lent);
    Object.assign(table, keys);
  }

  /** Puts the keys back, or sets `otherwise` if this is not what was taken. Returns the `more` that was noted. */
  giveBack(document: Table, table: Table, otherwise: Table): Table {
    const noted = this.noted();
    if (noted?.owner !== ownerOf(document, table)) {
      Object.assign(table, otherwise);
      return {};
    }
    for (const [key, value] of Object.entries(noted.before)) table[key] = value ?? undefined;
    document.duration = noted.duration;
    return noted.more;
  }

  private noted(): { owner: string; before: Table; more: Table; duration: number } | undefined {
    try {
      return JSON.parse(recall(`loan.${this.name}`) ?? this.lent ?? "") as ReturnType<Loan["noted"]>;
    } catch {
      return undefined;
    }
  }
}

const ownerOf = (document: Table, table: Table): string => JSON.stringify([document.title, table.name]);
