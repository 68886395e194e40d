import type { Thunderbird } from "../../../src/tools/driver/thunderbird.ts";
import { waitFor } from "../../../src/tools/driver/wait-for.ts";
import { spellings } from "./screen.ts";

/** Opens the context menu of the selected messages or folder, and chooses an item under Junkwise. */
export function chooseFromMenu(thunderbird: Thunderbird, of: "messages" | "folder", label: string) {
  return waitFor(`"${label}" in the menu`, () =>
    thunderbird.chrome(
      async ({ window }, of, labels) => {
        const pane = window.document.getElementById("tabmail").currentAbout3Pane;
        const [menuId, rowSelector] =
          of === "messages"
            ? ["mailContext", "#threadTree tr.selected"]
            : ["folderPaneContext", "#folderTree li.selected > .container"];
        const menu = pane.document.getElementById(menuId);
        const row = pane.document.querySelector(rowSelector);
        if (!row) return false;
        const opened = (popup, open) =>
          new Promise((resolve) => {
            popup.addEventListener("popupshown", () => resolve(true), { once: true });
            window.setTimeout(resolve, 5000, false);
            open();
          });
        const rightClick = new pane.MouseEvent("contextmenu", { bubbles: true, cancelable: true, button: 2 });
        const ours =
          (await opened(menu, () => row.dispatchEvent(rightClick))) &&
          menu.querySelector("menu[label=Junkwise]");
        const isOpen = ours && (await opened(ours.menupopup, () => ours.openMenu(true)));
        const item = isOpen && [...ours.menupopup.children].find((child) => labels.includes(child.label));
        if (item) ours.menupopup.activateItem(item);
        else menu.hidePopup();
        return !!item;
      },
      of,
      spellings(label),
    ),
  );
}
