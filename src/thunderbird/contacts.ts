import type { Person } from "../core/warnings/circle.ts";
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

export interface ContactList {
  people: Person[];
  addresses: Set<string>;
}

export async function listContacts(): Promise<ContactList> {
  const people = (await localCards()).flatMap(({ vCard = "" }) => {
    const name = /^FN(?:;[^:\n]*)?:(.*)/im.exec(vCard)?.[1]?.replaceAll("\\", "") ?? "";
    return addressesIn(vCard).flatMap((address) => (address ? { address, name } : []));
  });
  return { people, addresses: new Set(people.map(({ address }) => address)) };
}

export function onContactsChanged(listener: () => void): void {
  const { onCreated, onManyCreated, onUpdated, onDeleted } = contacts();
  const books = api.addressBooks;
  for (const event of [onCreated, onManyCreated, onUpdated, onDeleted, books.onCreated, books.onDeleted])
    event?.addListener(listener);
}
