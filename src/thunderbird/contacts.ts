import { api } from "./api.ts";

/** As Manifest V3 has it, which the published types do not know. */
interface Contacts {
  list(bookId: string): Promise<{ vCard?: string }[]>;
  onCreated: WebExtEvent<() => void>;
  onUpdated: WebExtEvent<() => void>;
  onDeleted: WebExtEvent<() => void>;
}

function contacts(): Contacts {
  return (api.addressBooks as unknown as { contacts: Contacts }).contacts;
}

function addressesIn(vCard: string): string[] {
  const unfolded = vCard.replace(/\r?\n[ \t]/g, "");
  const lines = unfolded.match(/^(?:[\w-]+\.)?EMAIL[;:].*$/gim) ?? [];
  return lines.map((line) =>
    line
      .slice(line.lastIndexOf(":") + 1)
      .trim()
      .toLowerCase(),
  );
}

/** Remote books are left out, since asking them would use the network. */
export async function listContactAddresses(): Promise<Set<string>> {
  const books = (await api.addressBooks.list()).filter(({ remote }) => !remote);
  const cards = (await Promise.all(books.map(({ id }) => contacts().list(id)))).flat();
  return new Set(cards.flatMap(({ vCard }) => addressesIn(vCard ?? "")).filter((address) => address !== ""));
}

export function onContactsChanged(listener: () => void): void {
  const { onCreated, onUpdated, onDeleted } = contacts();
  for (const event of [onCreated, onUpdated, onDeleted, api.addressBooks.onDeleted])
    event.addListener(listener);
}
