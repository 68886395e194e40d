import { api } from "./api.ts";

const NAME = "junkwise";
const PAGE = "options.html";

let made: Promise<number> | undefined;

async function findOrCreate(): Promise<number> {
  // It outlasts a suspension of the background page, and may not be created twice.
  const [existing] = await api.spaces.query({ name: NAME, isSelfOwned: true });
  const button = { title: "Junkwise", defaultIcons: "icons/junkwise.svg" };
  return (existing ?? (await api.spaces.create(NAME, PAGE, button))).id;
}

/** The dashboard's entry in the spaces toolbar. */
function spaceId(): Promise<number> {
  made ??= findOrCreate();
  return made;
}

/** A space opens only at its own address, and a change of the tab's straight afterwards would be lost. */
export async function openSpaceAt(url: string): Promise<void> {
  const id = await spaceId();
  await api.spaces.update(id, url);
  await api.spaces.open(id);
  await api.spaces.update(id, PAGE);
}

export async function setSpaceBadge(badgeText: string, badgeBackgroundColor: string): Promise<void> {
  // The typings are older than the form that leaves the address alone.
  const update = api.spaces.update as unknown as (id: number, button: object) => Promise<void>;
  await update(await spaceId(), { badgeText, badgeBackgroundColor });
}
