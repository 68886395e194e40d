// Runs in each displayed message. The message's own CSS applies here, and may be hostile.
import type { Bar } from "../../app/protocol.ts";
import { requestForBar } from "../../thunderbird/messaging.ts";
import { withoutReordering } from "../shared/mail-text.ts";
import { ROOT_STYLE, SHEET } from "./style.ts";

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function show({ messageId, language, title, sentences, labels }: Bar): void {
  const root = document.documentElement;
  const rootStyle = root.style.cssText;
  // Outside the body and in a closed shadow tree, it is in no selection that a reply could quote.
  const host = element("junkwise-bar");
  const spacing = new ResizeObserver(() =>
    root.style.setProperty("padding-top", `${host.offsetHeight}px`, "important"),
  );

  const button = (name: "junk" | "know"): HTMLElement => {
    const made = element("button", labels[name]);
    made.addEventListener("click", async () => {
      if (!(await requestForBar<boolean>({ bar: name, messageId }))) return;
      // Junk that stays on display is still as dangerous.
      if (name === "junk") return made.parentElement?.remove();
      spacing.disconnect();
      host.remove();
      root.style.cssText = rootStyle;
    });
    return made;
  };
  const lines = sentences.map((pieces) =>
    element(
      "p",
      ...pieces.map((piece, index) => (index % 2 ? element("bdi", withoutReordering(piece)) : piece)),
    ),
  );
  const bar = element(
    "section",
    element("div", element("strong", title), ...lines),
    element("menu", button("junk"), button("know")),
  );
  bar.lang = language;
  bar.role = "alert";
  host.attachShadow({ mode: "closed" }).append(element("style", SHEET), bar);

  for (const [property, value] of Object.entries(ROOT_STYLE))
    root.style.setProperty(property, value, "important");
  root.inert = false;
  root.removeAttribute("aria-hidden");
  root.prepend(host);
  // The top layer lies over whatever the message draws.
  host.popover = "manual";
  host.showPopover();
  spacing.observe(host);
}

// At start-up it may be run twice. The message cannot see or set this.
const scope = globalThis as { hasAsked?: true };
if (!scope.hasAsked) requestForBar<Bar | undefined>({ bar: "show" }).then((bar) => bar && show(bar));
scope.hasAsked = true;
