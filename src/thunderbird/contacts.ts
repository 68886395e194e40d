import { api } from "./api.ts";

interface Card {
  vCard?: string;
}

/** As Manifest V3 has it, which the published types do not know. */
interface Contacts {
  list(bookId: string): Promise<Card[]>;
  query(search: { searchString: string; includeRemote: boolean }): Promise<Card[]>;
  onCreated: WebExtEvent<() => void>;
  /** Not in Thunderbird 140. */
  onManyCreated?: WebExtEvent<() => void>;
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
async function localCards(): Promise<Card[]> {
  // Without this event, Thunderbird's lists miss an import or a sync until it restarts. Its slower search does not.
  if (!contacts().onManyCreated) return contacts().query({ searchString: "@", includeRemote: false });
  const books = (await api.addressBooks.list()).filter(({ remote }) => !remote);
  return (await Promise.all(books.map(({ id }) => contacts().list(id)))).flat();
}

export async function listContactAddresses(): Promise<Set<string>> {
  const cards = await localCards();
  return new Set(cards.flatMap(({ vCard }) => addressesIn(vCard ?? "")).filter((address) => address !== ""));
}

export function onContactsChanged(listener: () => void): void {
  const { onCreated, onManyCreated, onUpdated, onDeleted } = contacts();
  const books = api.addressBooks;
  for (const event of [onCreated, onManyCreated, onUpdated, onDeleted, books.onCreated, books.onDeleted])
    event?.addListener(listener);
}
