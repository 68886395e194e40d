import { useEffect, useState } from "preact/hooks";
import { type Place, SECTIONS, type Section } from "../../thunderbird/pages.ts";

/** Where the dashboard is: `#section/part?question`. */
export interface Location {
  section: Section;
  part?: string;
  /** What a context menu wants the user to confirm. */
  question: URLSearchParams;
}

function current(): Location {
  const [path = "", query] = location.hash.slice(1).split("?");
  const [name, part] = path.split("/");
  const section = SECTIONS.find((candidate) => candidate === name) ?? "home";
  return { section, part, question: new URLSearchParams(query) };
}

export async function go(place: Place): Promise<void> {
  location.hash = place;
}

/** A question is asked once: neither a reload nor Back may bring it up again. */
export function dropQuestion(): void {
  location.replace(location.hash.replace(/\?.*/, ""));
}

export function useLocation(): Location {
  const [here, setHere] = useState(current);
  useEffect(() => {
    const follow = (): void => setHere(current());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => scrollTo(0, 0), [here.section, here.part]);
  return here;
}
